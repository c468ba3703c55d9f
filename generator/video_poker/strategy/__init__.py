"""Derives a strategy card: a short ranked list of lines, of which the first that fits is played.

`shape_table` gives every hold of every hand its shape, and `deals` its EV. `vocabulary` lists the
lines that a card may use. `search` chooses and orders some of them, by adding the line that gains
most and by exchanging lines until none gains. That is a local search, so a better card may exist.
`footnotes` adds rules about penalty cards. `play` then plays the card over every hand, which gives
its exact return, as it does for a user's own card. Nothing here knows any particular game.
"""
