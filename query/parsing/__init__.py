"""What every game needs to read users' text: cards, amounts and files."""
