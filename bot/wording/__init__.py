"""Words that the chat and the Mini App have in common."""
