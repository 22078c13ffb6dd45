"""Each game's view as the data from which the page draws it."""
