"""Prints the JSON Schema of the Mini App's frames, from which `npm run check` makes their types."""

import json

import msgspec

from bot.web.requests import ClientFrame, FirstFrame
from bot.web.responses import ServerFrame


class Frames(msgspec.Struct):
    first: FirstFrame
    client: ClientFrame
    server: ServerFrame


if __name__ == "__main__":
    _, types = msgspec.json.schema_components([Frames])
    print(json.dumps({**types.pop("Frames"), "$defs": types}))
