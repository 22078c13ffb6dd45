"""Makes python-telegram-bot's HTTP requests with aiohttp.

The library's default, httpx, costs several times the CPU.
"""

import os
import ssl
from typing import IO, Any
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

TIMEOUT = 15.0
"""Seconds for each wait on the network. A whole upload may take `UPLOAD_TIMEOUT` longer."""
UPLOAD_TIMEOUT = 120.0
CONNECTIONS = 256
_ESCAPES = str.maketrans({'"': "%22", "\\": "%5C", "\r": "%0D", "\n": "%0A"})
"""Characters that would break the header in which a file's name is sent."""
_SOCKS_PORT = 1080
_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


def proxy_for(url: str) -> str | None:
    """The proxy that the environment sets for `url`, if any.

    A server on this machine is reached directly, unless NO_PROXY is set and leaves it out.
    """
    proxies, address = getproxies(), urlsplit(url)
    if address.hostname in _THIS_MACHINE and "no" not in proxies:
        return None
    proxy = proxies.get(address.scheme) or proxies.get("all")
    return proxy if proxy and not proxy_bypass(address.netloc) else None


def _tls_context() -> ssl.SSLContext:
    """Trusts the system's certificates and Mozilla's, since some Pythons come with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def new_session(url: str) -> aiohttp.ClientSession:
    """Opens a session to `url`, directly or through an HTTP or SOCKS proxy."""
    options: dict[str, Any] = {
        "limit": CONNECTIONS,
        "ssl": url.startswith("http:") or _tls_context(),
    }
    proxy = proxy_for(url)
    if not (proxy and proxy.startswith("socks")):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(**options), proxy=proxy)
    address = urlsplit(proxy)
    # The proxy resolves the host name, because DNS is often blocked where Telegram is.
    connector = ProxyConnector(
        address.hostname or "",
        address.port or _SOCKS_PORT,
        username=unquote(address.username or ""),
        password=unquote(address.password or ""),
        rdns=True,
        **options,
    )
    return aiohttp.ClientSession(connector=connector)


async def _body(request: RequestData | None) -> aiohttp.Payload | None:
    """Encodes a call's parameters as JSON, or as a multipart form if there are files."""
    if request is None:
        return None
    if not request.contains_files:
        return aiohttp.JsonPayload(request.parameters)
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    files = request.multipart_data
    for name, (filename, content, kind) in files.items():
        value = content if isinstance(content, bytes) else _from_start(content)
        form.add_field(name, value, filename=filename.translate(_ESCAPES), content_type=kind)
    multipart = form()
    if not all(isinstance(content, bytes) for _, content, _ in files.values()):
        return multipart
    # Sent in one piece, because aiohttp would otherwise make several writes for each field.
    return aiohttp.BytesPayload(await multipart.as_bytes(), content_type=multipart.content_type)


def _from_start(file: IO[bytes]) -> IO[bytes]:
    """A second handle on a file, since aiohttp closes what it sends and a retry needs it again."""
    handle = os.fdopen(os.dup(file.fileno()), "rb")
    handle.seek(0)
    return handle


class Transport(BaseRequest):
    """python-telegram-bot's request interface, on one aiohttp session."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        self._session = self._session or new_session(self._url)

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
        body = await _body(request_data)
        try:
            async with self._session.request(
                method, url, data=body, timeout=timeout, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut from None
        except aiohttp.ClientResponseError as error:
            # The error's own text has the URL, which holds the token or the proxy's password.
            raise NetworkError(f"{error.status} {error.message}") from None
        except (aiohttp.ClientError, ProxyError, ProxyConnectionError, OSError) as error:
            raise NetworkError(str(error) or type(error).__name__) from None
