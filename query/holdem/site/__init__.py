"""The Hold'em pages of the static site."""
