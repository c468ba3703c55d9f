"""Printable sheets. Each game fills one `Sheet` model, and each format draws it."""
