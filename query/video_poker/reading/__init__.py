"""Reads what users type and save: hands, games' names, pays, money, paytables and logs."""
