"""The values of video poker and the rules of the game. Nothing here knows a book."""
