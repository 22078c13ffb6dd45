"""Turns a message's source into text and entities, as Telegram does."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox.errors import ApiError, Json, bad_request

FindUser = Callable[[int], Json | None]

_KINDS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("span", "tg-spoiler"), "spoiler"),
    **{tag: tag for tag in ("code", "pre", "blockquote")},
    "a": "text_link",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:#(\d{1,7})(?!\d)|#x([0-9a-fA-F]{1,6})(?![0-9a-fA-F])|([a-zA-Z]+));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)\s*")
_ATTRIBUTE = re.compile(r"""([^\s=>]+)\s*(?:=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]*)(?=[\s>])))?\s*""")
_USER_LINK = re.compile(r"tg://user\?id=(\d{1,18})")
_LINK = re.compile(r"(?:https?|tg)://\S+")
# A Chinese character is a letter, so a command that touches one is not a command.
_AUTO_DETECTED = re.compile(
    r"(?P<url>https?://[!-~]*[A-Za-z0-9/_=-])"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w))"
)
_NO_AUTO_DETECTION = frozenset({"code", "pre", "text_link", "text_mention"})
_BLANK = " \n"


@dataclass(frozen=True, slots=True)
class _Tag:
    name: str
    offset: int
    attributes: dict[str, str]


def units(text: str) -> int:
    """The length in UTF-16 code units, in which Telegram counts offsets."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_plain(source: str) -> tuple[str, list[Json]]:
    """The text and entities of a message that has no markup."""
    return _finish(source, [])


def parse_html(source: str, find_user: FindUser) -> tuple[str, list[Json]]:
    """The text and entities of a message in Telegram's HTML. Raises `ApiError` if malformed."""
    pieces: list[str] = []
    entities: list[Json] = []
    open_tags: list[_Tag] = []
    at = length = 0
    while True:
        start = source.find("<", at)
        pieces.append(_unescape(source[at:] if start < 0 else source[at:start]))
        length += units(pieces[-1])
        if start < 0:
            break
        if source.startswith("</", start):
            tag, at = _end_tag(source, start, open_tags)
            if length > tag.offset and (entity := _entity(tag, find_user)):
                entities.append({"offset": tag.offset, "length": length - tag.offset, **entity})
        else:
            tag, at = _start_tag(source, start, length)
            open_tags.append(tag)
    if open_tags:
        raise _parse_error(f'Can\'t find end tag corresponding to start tag "{open_tags[-1].name}"')
    return _finish("".join(pieces), entities)


def _start_tag(source: str, start: int, offset: int) -> tuple[_Tag, int]:
    name, at = _tag_name(source, start)
    if at == len(source):
        raise _parse_error(f"Unclosed start tag {_byte_offset(source, start)}")
    if name not in _KINDS:
        raise _parse_error(f'Unsupported start tag "{name}" {_byte_offset(source, start)}')
    attributes = {}
    while not source.startswith(">", at):
        if not (match := _ATTRIBUTE.match(source, at)):
            raise _parse_error(f'Unclosed start tag "{name}" {_byte_offset(source, start)}')
        attributes[match[1]] = _unescape(match[2] or match[3] or match[4] or "")
        at = match.end()
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _parse_error(f'Tag "span" must have class "tg-spoiler" {_byte_offset(source, start)}')
    return _Tag(name, offset, attributes), at + 1


def _end_tag(source: str, start: int, open_tags: list[_Tag]) -> tuple[_Tag, int]:
    if not open_tags:
        raise _parse_error(f"Unexpected end tag {_byte_offset(source, start)}")
    name, at = _tag_name(source, start)
    if not source.startswith(">", at):
        raise _parse_error(f"Unclosed end tag {_byte_offset(source, start)}")
    tag = open_tags.pop()
    if name not in ("", tag.name):
        found = f'expected "</{tag.name}>", found "</{name}>"'
        raise _parse_error(f"Unmatched end tag {_byte_offset(source, start)}, {found}")
    return tag, at + 1


def _tag_name(source: str, start: int) -> tuple[str, int]:
    match = _TAG_NAME.match(source, start)
    assert match is not None
    return match[1].lower(), match.end()


def _entity(tag: _Tag, find_user: FindUser) -> Json | None:
    """The entity for a tag. None for a link with a bad address, whose text stays plain."""
    if tag.name == "blockquote" and "expandable" in tag.attributes:
        return {"type": "expandable_blockquote"}
    if tag.name != "a":
        return {"type": _KINDS[tag.name]}
    url = tag.attributes.get("href", "")
    if link := _USER_LINK.fullmatch(url):
        user = find_user(int(link[1]))
        return {"type": "text_mention", "user": user} if user else None
    return {"type": "text_link", "url": url} if _LINK.fullmatch(url) else None


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    decimal, hexadecimal, name = reference.groups()
    if name:
        return _NAMED.get(name, reference[0])
    code = int(decimal) if decimal else int(hexadecimal, 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _parse_error(
            "Text contains invalid Unicode characters after decoding HTML entities, "
            "check for unmatched surrogate code units"
        )
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _finish(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Trims blank ends, and marks the commands, links and mentions that carry no markup."""
    text = text.rstrip(_BLANK)
    cut = min([len(text) - len(text.lstrip(_BLANK)), *(each["offset"] for each in entities)])
    text = text[cut:]
    end = units(text)
    for each in entities:
        each["offset"] -= cut
        each["length"] = min(each["length"], end - each["offset"])
    entities = [each for each in entities if each["length"] > 0]
    excluded = [
        (e["offset"], e["offset"] + e["length"])
        for e in entities
        if e["type"] in _NO_AUTO_DETECTION
    ]
    for match in _AUTO_DETECTED.finditer(text):
        offset, length = units(text[: match.start()]), len(match[0])
        if not any(offset < stop and start < offset + length for start, stop in excluded):
            entities.append({"offset": offset, "length": length, "type": match.lastgroup})
    return text, sorted(entities, key=lambda each: (each["offset"], -each["length"]))


def _byte_offset(source: str, index: int) -> str:
    return f"at byte offset {len(source[:index].encode())}"


def _parse_error(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
