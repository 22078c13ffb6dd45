"""Compiles a game's playouts with Numba. Only a process that looks ahead imports this.

A compiled function takes numbers, arrays and NumPy records. Its caller allocates them.
"""

import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

Record: TypeAlias = Any
"""One element of a structured array. Compiled code reads and writes its fields as attributes."""

# Wrappers that nobody calls, and checks for division by zero, would only slow the compiler.
_OPTIONS: dict[str, Any] = {"no_cfunc_wrapper": True, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    """Lets compiled functions call this one. It is compiled with them, and plain to Python."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: Function) -> Function:
    """As `compiled`, but copied into each caller, which knows the sizes of a record's arrays."""
    return register_jitable(inline="always", **_OPTIONS)(function)


def entry_point(function: Function) -> Function:
    """Compiles a function that Python calls, and keeps the code on disk if anywhere is writable.

    Numba tries `NUMBA_CACHE_DIR`, the package's folder and the user's cache. It notices a change
    only in the function's own file, so the code is filed under a digest of its whole package.
    """
    function.__qualname__ += "_" + _digest(sys.modules[function.__module__].__package__)
    try:
        return cast("Function", njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast("Function", njit(**_OPTIONS)(function))


@cache
def _digest(package: str) -> str:
    sources = sorted(each.read_bytes() for each in files(package).iterdir() if each.is_file())
    return sha256(b"".join(sources)).hexdigest()[:12]
