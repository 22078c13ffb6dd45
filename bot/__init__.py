"""The bot: everything between a tap and the rules, and back."""

__all__: list[str] = []
