"""python-telegram-bot's HTTP, over aiohttp: httpx, its default, costs several times the CPU."""

import secrets
import ssl
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

TIMEOUT = 15.0
"""For each wait on the network. An upload as a whole may take `UPLOAD_TIMEOUT` longer."""
UPLOAD_TIMEOUT = 120.0
CONNECTIONS = 256
_PART = b"--%b\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n"
_ESCAPES = str.maketrans({'"': "%22", "\\": "%5C", "\r": "%0D", "\n": "%0A"})
_SOCKS_PORT = 1080
_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


def proxy_for(url: str) -> str | None:
    """The host's proxy. A server on this machine needs none, unless NO_PROXY decides that."""
    proxies, address = getproxies(), urlsplit(url)
    if address.hostname in _THIS_MACHINE and "no" not in proxies:
        return None
    proxy = proxies.get(address.scheme) or proxies.get("all")
    return proxy if proxy and not proxy_bypass(address.netloc) else None


def _trusted() -> ssl.SSLContext:
    """The system's certificates and Mozilla's, since some Pythons come with neither."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _session(url: str) -> aiohttp.ClientSession:
    options: dict[str, Any] = {"limit": CONNECTIONS, "ssl": url.startswith("http:") or _trusted()}
    proxy = proxy_for(url)
    if not (proxy and proxy.startswith("socks")):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(**options), proxy=proxy)
    at = urlsplit(proxy)
    # The proxy looks the name up: where Telegram is blocked, so is its name.
    connector = ProxyConnector(
        at.hostname or "",
        at.port or _SOCKS_PORT,
        username=unquote(at.username or ""),
        password=unquote(at.password or ""),
        rdns=True,
        **options,
    )
    return aiohttp.ClientSession(connector=connector)


def _body(request: RequestData | None) -> aiohttp.Payload | None:
    """In one piece: aiohttp's own form would spend several writes on each field."""
    if request is None:
        return None
    if not request.contains_files:
        return aiohttp.JsonPayload(request.parameters)
    parts: list[tuple[str, object]] = [
        (f'name="{name}"', value.encode()) for name, value in request.json_parameters.items()
    ]
    for name, (filename, content, kind) in request.multipart_data.items():
        head = f'name="{name}"; filename="{filename.translate(_ESCAPES)}"\r\nContent-Type: {kind}'
        parts.append((head, content))
    boundary = secrets.token_hex(16).encode()
    body = b"".join(_PART % (boundary, head.encode(), content) for head, content in parts)
    kind = f"multipart/form-data; boundary={boundary.decode()}"
    return aiohttp.BytesPayload(b"%b--%b--\r\n" % (body, boundary), content_type=kind)


class Transport(BaseRequest):
    def __init__(self, url: str) -> None:
        self._url = url
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        self._session = self._session or _session(self._url)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        assert self._session, "used before it was initialized"
        read = read_timeout if isinstance(read_timeout, float) else TIMEOUT
        upload = UPLOAD_TIMEOUT if request_data and request_data.contains_files else 0
        timeout = aiohttp.ClientTimeout(
            total=TIMEOUT + upload + read, sock_connect=TIMEOUT, sock_read=read
        )
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut from None
        except aiohttp.ClientResponseError as error:
            # Its own text has the address, which holds the token or the proxy's password.
            raise NetworkError(f"{error.status} {error.message}") from None
        except (aiohttp.ClientError, ProxyError, ProxyConnectionError, OSError) as error:
            raise NetworkError(str(error) or type(error).__name__) from None
