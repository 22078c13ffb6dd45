"""Serves the page's files and its texts."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from aiohttp import web
from yarl import URL

from locales import language_of, voice

PAGE = Path(__file__).parent / "page"
TEXT_PREFIX = "page-"

# Named here, as the registry of some Windows machines gives .js a type that browsers refuse.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_TELEGRAM_WEB = "https://web.telegram.org https://webk.telegram.org https://weba.telegram.org"
_THIS_MACHINE = "http://127.0.0.1:* http://localhost:*"


class PageFiles:
    """The page's files, which are read once."""

    def __init__(self, address: URL) -> None:
        # Plain HTTP is for this machine alone, where the sandbox frames the page.
        local = address.scheme == "http"
        framed_by = _THIS_MACHINE if local else _TELEGRAM_WEB
        # Older iPhones do not count a socket as 'self'.
        socket = address.origin().with_scheme("ws" if local else "wss")
        paths = sorted(path for path in PAGE.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
        self.version = sha256(b"".join(self._files.values())).hexdigest()[:16]
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            f" connect-src 'self' {socket}; base-uri 'none'; form-action 'none';"
            f" require-trusted-types-for 'script'; frame-ancestors {framed_by}"
        )
        self._headers = {
            "Content-Security-Policy": policy,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
        }

    async def file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        if any(tag.value == self.version for tag in request.if_none_match or ()):
            raise web.HTTPNotModified(headers=self._headers)
        response = self._response(self._files[name], _TYPES[Path(name).suffix])
        response.etag = self.version
        return response

    async def texts(self, request: web.Request) -> web.Response:
        """The page's texts in the nearest language to the query's."""
        return self._response(
            _texts(language_of(request.query.get("language"))), "application/json"
        )

    def _response(self, body: bytes, content_type: str) -> web.Response:
        response = web.Response(
            body=body, content_type=content_type, charset="utf-8", headers=self._headers
        )
        response.enable_compression()
        return response


@cache
def _texts(language: str) -> bytes:
    """Every text whose key starts with `TEXT_PREFIX`. An argument is left in it as `{name}`."""
    return msgspec.json.encode(
        {"language": language, "texts": voice(language).templates(TEXT_PREFIX)}
    )
