"""Video poker: paytables, hands and the layout of their tables."""
