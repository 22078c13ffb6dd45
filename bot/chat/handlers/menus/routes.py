"""The menus' commands, buttons and typed answers."""

from bot.chat.handlers.menus import buttons, display, language, quiet, rulebook, settings, welcome
from bot.chat.routing.routes import Routes

ROUTES = Routes(
    commands={
        "settings": settings.by_command,
        "rules": rulebook.by_command,
        "language": language.by_command,
        "display": display.by_command,
        "quiet": quiet.by_command,
        "help": welcome.show_help,
    },
    taps={
        buttons.SETTINGS: settings.by_button,
        buttons.RULES: rulebook.by_button,
        buttons.LANGUAGE: language.by_button,
        buttons.DISPLAY: display.by_button,
        buttons.QUIET: quiet.by_button,
        buttons.HELP: welcome.show_help,
        buttons.HOME: welcome.show_home,
    },
    answers={buttons.SETTINGS: settings.by_typing, buttons.QUIET: quiet.by_typing},
)
