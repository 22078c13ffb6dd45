"""Returns freed memory to the operating system.

Pictures are allocated in blocks of 100 kB, between small objects that live on. Unless it is asked,
glibc frees only the top of its heap, so the gaps would add up for as long as the bot runs.
"""

import ctypes
import sys
import threading
import time

TRIM_SECONDS = 30.0


def start_trimming() -> None:
    """Starts a thread that calls `trim` regularly, for as long as this process lives."""

    def trim_regularly() -> None:
        while True:
            time.sleep(TRIM_SECONDS)
            trim()

    threading.Thread(target=trim_regularly, daemon=True).start()


def trim() -> None:
    """Asks glibc to return free pages to the system. Does nothing with another C library."""
    if sys.platform == "linux" and (release := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        release(ctypes.c_size_t(0))
