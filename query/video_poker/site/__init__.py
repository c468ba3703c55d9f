"""The video poker pages of the static site."""
