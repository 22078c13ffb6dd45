"""The checks of the Mini App's public address, which they reach as a player's phone would."""

import asyncio
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

from bot.chat.telegram.transport import new_session
from bot.cli import proxy, settings
from bot.cli.checks.finding import Finding, Verdict, failed, passed, skipped
from bot.cli.checks.web_port import answering, read_answer
from bot.cli.failures import BadSetting
from bot.web import probe

SECONDS = 15
"""For each check. A new tunnel's first request waits for its certificate."""

_PROXY_ERRORS = (
    ProxyError,
    ProxyConnectionError,
    ProxyTimeoutError,
    aiohttp.ClientProxyConnectionError,
    aiohttp.ClientHttpProxyError,
)
_NETWORK_ERRORS = (aiohttp.ClientError, OSError, *_PROXY_ERRORS)

_FIX_NAME = "Check the spelling in PAIZHUO_WEB_URL. A new name can take ten minutes to be known."
_FIX_CERTIFICATE = (
    "Use the very name that your tunnel or Caddy serves. For Caddy, open ports 80 and 443 too."
)
_FIX_CONNECTION = "Start your tunnel or proxy. For Caddy, open ports 80 and 443 in the firewall."
_FIX_PROXY = "Start the proxy that HTTPS_PROXY names, or add this address's name to NO_PROXY."
_FIX_REDIRECT = "Set PAIZHUO_WEB_URL to the final address, and turn off any sign-in page before it."
_FIX_FRAMES = "Remove that header in your proxy's settings."
_FIX_SOCKET = "Turn on WebSockets in your proxy: it must pass on the Upgrade header."


async def check_address() -> list[Finding]:
    """Checks the port, that the public address leads to it, and that a WebSocket gets through."""
    try:
        url, port = settings.web_url(), settings.web_port()
    except BadSetting as error:
        return [failed("address", error.message)]
    if not url:
        return [passed("address", "PAIZHUO_WEB_URL is not set, so people play in the chat alone.")]
    try:
        token = settings.token()
        proxy.adopt()
    except BadSetting:  # Another check has reported it.
        return skipped("port", "address", "socket")
    challenge = probe.new_challenge()
    async with answering(url, port, token, challenge) as (on_port, answer):
        if answer is None:
            return [on_port, *skipped("address", "socket")]
        async with new_session(url) as session:
            visit = _Visit(session, url, port, token, challenge, answer)
            address = await visit.check_page()
            if address.verdict is Verdict.FAIL:
                return [on_port, address, *skipped("socket")]
            return [on_port, address, await visit.check_socket()]


@dataclass(frozen=True, repr=False)
class _Visit:
    """Requests to the public address. `answer` is what the port itself said to `challenge`."""

    session: aiohttp.ClientSession
    url: str
    port: int
    token: str
    challenge: str
    answer: str

    async def check_page(self) -> Finding:
        try:
            async with asyncio.timeout(SECONDS):
                page, _ = await self._get("/")
                _, answer = await self._get(f"/probe?challenge={self.challenge}")
        except _NETWORK_ERRORS as error:
            return failed("address", *_explain(error, urlsplit(self.url).netloc))
        return self._judge(page, answer)

    async def check_socket(self) -> Finding:
        origin = urlsplit(self.url)._replace(path="").geturl()
        try:
            async with asyncio.timeout(SECONDS):
                await (await self.session.ws_connect(f"{self.url}/socket", origin=origin)).close()
                async with self.session.ws_connect(f"{self.url}/probe", origin=origin) as socket:
                    await socket.send_str(self.challenge)
                    passes = (await socket.receive()).data == self.answer
        except _NETWORK_ERRORS:
            passes = False
        if passes:
            return passed("socket", "A WebSocket gets through.")
        return failed("socket", "The page loads, but no WebSocket gets through.", _FIX_SOCKET)

    async def _get(self, path: str) -> tuple[aiohttp.ClientResponse, str]:
        async with self.session.get(self.url + path, allow_redirects=False) as response:
            return response, await read_answer(response)

    def _judge(self, page: aiohttp.ClientResponse, answer: str) -> Finding:
        point = f"Point your tunnel or proxy at http://127.0.0.1:{self.port} on this machine."
        if HTTPStatus.MULTIPLE_CHOICES <= page.status < HTTPStatus.BAD_REQUEST:
            return failed("address", f"{self.url} redirects to another address.", _FIX_REDIRECT)
        if page.status != HTTPStatus.OK:
            return failed("address", f"{self.url} answers with error {page.status}.", point)
        if not probe.proves(answer, self.challenge, self.token):
            return failed("address", f"{self.url} leads to another site or bot.", point)
        if answer != self.answer:
            return failed("address", f"{self.url} leads to another copy of this bot.", point)
        if "X-Frame-Options" in page.headers:
            text = f"{self.url} sends X-Frame-Options, so Telegram Web cannot show it."
            return failed("address", text, _FIX_FRAMES)
        if self.url.startswith("http:"):
            return passed("address", f"{self.url} leads to this bot, from this machine only.")
        return passed("address", f"{self.url} leads to this bot, with a valid certificate.")


def _explain(error: Exception, host: str) -> tuple[str, str]:
    """What went wrong, and what to do. An error's own text may hold the proxy's password."""
    if isinstance(error, _PROXY_ERRORS):
        return f"The proxy does not connect to {host}.", _FIX_PROXY
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return f"The name {error.host} is not known.", _FIX_NAME
    # Through a SOCKS proxy, the certificate's error comes unwrapped.
    if cause := getattr(getattr(error, "certificate_error", error), "verify_message", None):
        return f"The certificate of {host} is not valid: {cause.rstrip('.')}.", _FIX_CERTIFICATE
    if isinstance(error, aiohttp.ClientSSLError):
        return f"{host} has no certificate for that name, or no HTTPS.", _FIX_CERTIFICATE
    return f"{host} does not answer.", _FIX_CONNECTION
