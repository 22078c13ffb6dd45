"""Words the review of a player's own decisions, for both front ends."""
