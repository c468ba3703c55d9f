"""Derives a strategy card: a short ranked list of lines, of which the first that fits is played.

`shape_table` gives every hold of every hand its shape, which is all that a line can see of it, and
`deals` adds its EV. `vocabulary` lists the lines that a card may use. `search` chooses and orders
some of them, by adding the line that gains most and by exchanging lines until no change gains. That
is a local search, so a better card may exist. `footnotes` adds rules about penalty cards. `play`
then plays the card over every deal, which gives its exact return, and does the same for a user's
own card. Nothing here knows any particular game.
"""
