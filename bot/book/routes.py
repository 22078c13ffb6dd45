"""The score book's commands, buttons and typed answers."""

from bot.chat.routes import Routes

ROUTES = Routes()
