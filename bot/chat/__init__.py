"""What handlers know of a chat: what comes in, what goes out, and who handles it."""
