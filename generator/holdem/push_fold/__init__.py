"""Solves push or fold, in which each player goes all in or folds.

Two players who play for chips are a `linear_program`, which `heads_up` sets up. Any other game is
solved by `regret`, which knows no cards: `three_handed` deals every hand, and `full_table` leaves
out the hands that folded. `table_plays` picks among them. Arrays go by the 169 classes.
"""
