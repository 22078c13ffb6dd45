"""Who is ahead: scores, statistics and history."""
