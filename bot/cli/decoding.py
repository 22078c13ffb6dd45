"""Tells how a text file was saved. Notepad and PowerShell write more than plain UTF-8."""

import codecs

UNREADABLE = "\N{REPLACEMENT CHARACTER}"
"""What stands for bad bytes in text decoded with `errors="replace"`."""


def encoding_of(start: bytes) -> str:
    """The codec for a file that begins with these bytes. It drops a byte order mark."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows as a zero beside each of the first ASCII characters.
    zeros = [byte == 0 for byte in start[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    if zeros == [True, False, True, False]:
        return "utf-16-be"
    return "utf-8-sig"
