"""Shows a player, in their DM, the review of their own decisions."""
