"""Words the hands of real tables. Each game has a module of its name, with `describe`."""
