"""Verifies a book: first its files, and then the logic of the tables whose files are intact."""
