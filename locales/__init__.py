"""Every text a player sees, as Fluent files in a folder for each language."""

from locales.loader import LANGUAGES, Say, language_of, voice

__all__ = ["LANGUAGES", "Say", "language_of", "voice"]
