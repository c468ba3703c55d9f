"""Reads hand histories: `files` cuts them into hands, `stars` and `phh` read one each.

Both readers replay a hand's chips in a `Ledger`, which refuses a hand that does not add up.
"""
