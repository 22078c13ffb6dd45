"""The computer players and the coach. Each sees one seat's view and nothing else."""
