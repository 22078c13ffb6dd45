"""Checks what the bot puts in a message: its text, photo or document."""

from io import BytesIO
from secrets import token_urlsafe
from weakref import WeakValueDictionary

from PIL import Image

from bot.sandbox.chats import File
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.markup import FindUser, parse_html, parse_plain, units
from bot.sandbox.parameters import Upload

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_SOURCE_BYTES = 32_768  # Before the markup is parsed.
MAX_ENTITIES = 100  # Telegram silently drops the rest. We refuse, so that tests notice.
MAX_PHOTO_BYTES = 10 * 2**20
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20


def read_text(values: Json, name: str, find_user: FindUser) -> tuple[str, list[Json]]:
    """Checks and parses the parameter `name`, "text" or "caption", into text and entities."""
    source, mode = str(values.get(name, "")), str(values.get("parse_mode", "")).lower()
    if mode not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    if "entities" in values or "caption_entities" in values:
        raise bad_request("the sandbox takes entities only as HTML")
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise bad_request("text is too long")
    text, entities = parse_html(source, find_user) if mode else parse_plain(source)
    if name == "text" and not text:
        raise bad_request("text must be non-empty" if source else "message text is empty")
    if name == "text" and units(text) > MAX_TEXT:
        raise bad_request("message is too long")
    if name == "caption" and units(text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    if len(entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text, entities


class Files:
    """The uploaded files. Each is kept only while a message shows it, to save memory."""

    def __init__(self) -> None:
        self.by_id: WeakValueDictionary[str, File] = WeakValueDictionary()

    def read(self, kind: str, reference: str, uploads: dict[str, Upload]) -> File:
        """Finds or stores the file that `reference` names, by its id or as `attach://name`.

        `kind` is "photo" or "document".
        """
        if file := self.by_id.get(reference):
            if (kind == "photo") != bool(file.size):
                raise bad_request("type of file mismatch")
            return file
        if reference and not reference.startswith("attach://"):
            raise bad_request("wrong file identifier/HTTP URL specified")
        if not (upload := uploads.get(reference.removeprefix("attach://"))):
            raise bad_request(f"there is no {kind} in the request")
        if not upload.content:
            raise bad_request("file must be non-empty")
        size = _photo_size(upload.content) if kind == "photo" else None
        file = File(token_urlsafe(12), upload.name, upload.content, size)
        self.by_id[file.id] = file
        return file


def _photo_size(content: bytes) -> tuple[int, int]:
    if len(content) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(content)} bytes is too big for a photo")
    try:
        size = Image.open(BytesIO(content), formats=("JPEG", "PNG", "WEBP", "GIF")).size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > MAX_PHOTO_SIDES or max(size) > MAX_PHOTO_RATIO * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size
