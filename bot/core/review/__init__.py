"""Reviews a player's own decisions in a finished deal."""
