"""Running the engine as machine code, if numba is installed, from when speed is first needed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any


@lru_cache(maxsize=16)
def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """A marked function of ints and runs as machine code. Without numba, it is the function."""
    try:
        from .machine_code import build
    except ImportError:
        return function
    return build(function)
