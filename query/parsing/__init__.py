"""The parsers that all games share: for cards, amounts, text files and logs."""
