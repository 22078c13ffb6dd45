"""A chat's time zone: a place such as Asia/Shanghai, or a fixed offset such as UTC+08:00."""

import re
from datetime import UTC, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from locales import Say

OFFERED = {
    "beijing": "Asia/Shanghai",
    "taipei": "Asia/Taipei",
    "hong-kong": "Asia/Hong_Kong",
    "singapore": "Asia/Singapore",
    "tokyo": "Asia/Tokyo",
    "sydney": "Australia/Sydney",
    "london": "Europe/London",
    "rome": "Europe/Rome",
    "utc": "UTC",
    "new-york": "America/New_York",
    "chicago": "America/Chicago",
    "los-angeles": "America/Los_Angeles",
}

_BY_LANGUAGE = {"zh-Hans": "Asia/Shanghai", "zh-Hant": "Asia/Taipei"}
_OFFSET = re.compile(r"(?:utc|gmt)?([-+])([0-9]{1,2})(?::?([0-5][0-9]))?")
_WIDEST_HOURS = 14


def name_of(chosen: str, language: str) -> str:
    """The zone in force: until one is chosen, the likeliest for the chat's language."""
    return chosen or _BY_LANGUAGE.get(language, "UTC")


def zone_of(chosen: str, language: str) -> tzinfo:
    name = name_of(chosen, language)
    if name.startswith("UTC"):
        return datetime.strptime(name[3:] or "Z", "%z").tzinfo or UTC
    return ZoneInfo(name)


def label(chosen: str, language: str, say: Say) -> str:
    name = name_of(chosen, language)
    city = next((city for city, zone in OFFERED.items() if zone == name), None)
    return say(f"book-zone-city-{city}") if city else name.replace("_", " ")


def named(text: str) -> str | None:
    """The zone that clean text names: in full, by its city, or by its offset."""
    key = _key(text)
    if offset := _OFFSET.fullmatch(key):
        sign, hours, minutes = offset[1], int(offset[2]), offset[3] or "00"
        return f"UTC{sign}{hours:02}:{minutes}" if hours <= _WIDEST_HOURS else None
    return _zones().get(key)


def _key(text: str) -> str:
    return re.sub(r"[\s_]", "", text.casefold())


@cache
def _zones() -> dict[str, str]:
    """Leaves out Etc/GMT+8 and its kind, whose signs are the opposite of what people mean."""
    places = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    cities = {_key(place.rpartition("/")[2]): place for place in reversed(places)}
    return cities | {_key(place): place for place in places} | {"utc": "UTC", "gmt": "UTC"}
