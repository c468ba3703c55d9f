"""Solves video poker exactly, in integers.

Hands that differ only by a renaming of suits form a suit class. For every class of 0 to 4 cards,
the solver counts the final hands that contain those cards, line by line. The draws to a hold are
the hands that contain the hold and none of the discards, so inclusion-exclusion over the discards
gives all 32 holds of a deal at once. Holds are compared as integers over a common denominator. Of
holds that tie, the one with the lowest variance is played, then the one with the most cards.

A hold mask has one bit for each card that is kept. A line's "combinations" are its exact frequency,
as a whole number out of the sum over all lines. Brackets give an array's axes, as in [hand, hold
mask].
"""
