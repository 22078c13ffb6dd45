"""What people type, in its clean form."""

import unicodedata


def clean(text: str) -> str:
    """Lower case, with full-width forms narrowed, invisible marks gone and spaces single."""
    narrow = unicodedata.normalize("NFKC", text)
    visible = "".join(char for char in narrow if unicodedata.category(char) != "Cf")
    return " ".join(visible.casefold().split())
