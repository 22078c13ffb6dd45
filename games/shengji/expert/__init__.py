"""The player that looks ahead. It prepares the work of `kernel`, and judges the results."""
