"""Words a length of time."""

from locales import Say


def duration(seconds: int, say: Say) -> str:
    """A time in hours, minutes and seconds, without the parts that are 0: "1 minute 30 seconds"."""
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    words = [say(f"duration-{unit}", count=count) for unit, count in parts.items() if count]
    return " ".join(words) or say("duration-seconds", count=0)
