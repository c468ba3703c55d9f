"""Texas Hold'em: showdown odds, ranges, push or fold, and ICM."""
