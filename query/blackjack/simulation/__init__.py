"""What a counter wins from real shoes. Everything here is simulated."""
