"""Tables in the chat: turns taps into commands, and snapshots into boards and panels."""
