"""For each game of a real table: the page's form for a hand, and the reading of what it sends."""
