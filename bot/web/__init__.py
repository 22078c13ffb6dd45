"""The Mini App front end: a page and a WebSocket, served by the bot itself."""
