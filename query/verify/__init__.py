"""Is a book whole and right? Its files are checked first, then the logic of the intact ones."""
