"""Returns freed memory to the system.

Pictures pass through in blocks of 100 kB, between small objects that stay. glibc gives back only
the top of its heap unless it is asked, so the holes would add up for as long as the bot runs.
"""

import ctypes
import sys
import threading
import time

TRIM_SECONDS = 30.0


def keep_trim() -> None:
    """For as long as this process lives."""

    def now_and_then() -> None:
        while True:
            time.sleep(TRIM_SECONDS)
            trim()

    threading.Thread(target=now_and_then, daemon=True).start()


def trim() -> None:
    """Does nothing with another C library."""
    if sys.platform == "linux" and (release := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        release(ctypes.c_size_t(0))
