"""Running tables: seats, deals, clocks and their messages."""
