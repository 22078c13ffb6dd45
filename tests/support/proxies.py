"""Little proxies on loopback. Each tunnels to the one local port that it was given, or refuses."""

import asyncio
import base64
from contextlib import asynccontextmanager, suppress

HOST = "127.0.0.1"
USER, PASSWORD = "ann", "opensesame"


@asynccontextmanager
async def tunnel(handshake, target, **options):
    """Gives its port, and a list that gains an entry for each tunnel opened."""
    opened, tasks = [], set()

    async def serve(reader, writer):
        tasks.add(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            if await handshake(reader, writer, target):
                opened.append(target)
                far_reader, far_writer = await asyncio.open_connection(HOST, target)
                await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))
        writer.close()

    server = await asyncio.start_server(serve, HOST, 0, **options)
    try:
        yield server.sockets[0].getsockname()[1], opened
    finally:
        server.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks)


async def plain(reader, writer, target):
    return True


async def web_server(reader, writer, target):
    """No proxy at all, as when a port is mistyped."""
    await reader.read(1)
    writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
    return False


async def hang_up(reader, writer, target):
    await reader.read(2**16)
    return False


async def http_connect(reader, writer, target):
    head = await reader.readuntil(b"\r\n\r\n")
    known = base64.b64encode(f"{USER}:{PASSWORD}".encode()) in head
    allowed = known and head.startswith(f"CONNECT {HOST}:{target} ".encode())
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n" if allowed else b"HTTP/1.1 407 Who are you\r\n\r\n")
    return allowed


async def socks5(reader, writer, target):
    """RFC 1928, with the name and password of RFC 1929."""

    async def counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    await reader.readexactly(1)
    await counted()
    writer.write(b"\x05\x02")
    await reader.readexactly(1)
    known = (await counted(), await counted()) == (USER.encode(), PASSWORD.encode())
    writer.write(b"\x01\x00" if known else b"\x01\x01")
    wanted = b"\x05\x01\x00\x01\x7f\x00\x00\x01" + target.to_bytes(2)
    allowed = known and await reader.readexactly(len(wanted)) == wanted
    if allowed:
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return allowed


async def _copy(reader, writer):
    try:
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()
    finally:
        writer.close()
