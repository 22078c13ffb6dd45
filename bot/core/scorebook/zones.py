"""A chat's time zone: a place such as Asia/Shanghai, or a fixed offset such as UTC+08:00."""

import re
from datetime import UTC, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.core.errors import Refusal

_BY_LANGUAGE = {"zh-Hans": "Asia/Shanghai", "zh-Hant": "Asia/Taipei"}
_OFFSET = re.compile(r"(?:utc|gmt)?([-+])([0-9]{1,2})(?::?([0-5][0-9]))?")
_WIDEST_HOURS = 14


def name_of(chosen: str, language: str) -> str:
    """The name of the zone in force: until one is chosen, the likeliest for the chat's language."""
    return chosen or _BY_LANGUAGE.get(language, "UTC")


def zone_of(chosen: str, language: str) -> tzinfo:
    """The zone in force, for converting times."""
    name = name_of(chosen, language)
    if name.startswith("UTC"):
        return datetime.strptime(name[3:] or "Z", "%z").tzinfo or UTC
    return ZoneInfo(name)


def named(text: str) -> str:
    """The zone that a text names: in full, by its city, or by its offset. Others are refused."""
    key = _key(text)
    offset = _OFFSET.fullmatch(key)
    if offset and int(offset[2]) <= _WIDEST_HOURS:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    if key not in _zones():
        raise Refusal("book-zone-unknown", word=text[:40])
    return _zones()[key]


def _key(text: str) -> str:
    return re.sub(r"[\s_]", "", text.casefold())


@cache
def _zones() -> dict[str, str]:
    """The zones by key, without those like Etc/GMT+8, whose sign is not what people mean."""
    places = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    cities = {_key(place.rpartition("/")[2]): place for place in reversed(places)}
    return cities | {_key(place): place for place in places} | {"utc": "UTC", "gmt": "UTC"}
