"""The review of a log of played hands: its grades, and what its mistakes cost."""
