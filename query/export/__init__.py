"""Writes the book's views as plain tables, for tools that cannot run its macros."""
