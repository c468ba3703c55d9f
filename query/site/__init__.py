"""The book as a static site. It is made in memory, and then `folder` puts it on disk."""
