"""What `oddsbook verify` checks in the video poker tables."""
