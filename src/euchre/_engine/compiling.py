"""Compiling a function when it is first called, with numba's cache on disk where that works.

Numba sees a change only in the file of the function that it has cached. So a compiled function may
call only those of its own file, and any constant that it takes from another must never change.
"""

import logging
from collections.abc import Callable
from functools import wraps
from pickle import UnpicklingError
from typing import Any, ParamSpec, TypeVar, cast

import numba
from numba.core import event

P = ParamSpec("P")
R = TypeVar("R")

_log = logging.getLogger("euchre")


def njit(function: Callable[P, R]) -> Callable[P, R]:
    """Numba's own, for a function that compiled code calls. Here a type checker can follow it."""
    return cast(Callable[P, R], numba.njit(function))


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """The same for a function whose work costs less than handing it an array would."""
    return cast(Callable[P, R], numba.njit(inline="always")(function))


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """For a function that Python calls, always with arguments of the same types."""
    machine_code: Callable[P, R] | None = None

    @wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        nonlocal machine_code
        if machine_code is None:
            with event.install_listener("numba:compile", _Herald(function)):
                machine_code = _compile(function, tuple(map(numba.typeof, args)))
        return machine_code(*args, **kwargs)

    return run


def _compile(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    try:
        return _with_the_cache(function, signature)
    except (OSError, RuntimeError, EOFError, UnpicklingError) as error:
        # The disk is full, no folder can be written to, or the cache could not be mended.
        _log.info("The compiled code cannot be kept, so set NUMBA_CACHE_DIR: %s", error)
        return numba.njit(signature, nogil=True)(function)


def _with_the_cache(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    try:
        return numba.njit(signature, nogil=True, cache=True)(function)
    except (EOFError, UnpicklingError):
        numba.njit(cache=True)(function).recompile()  # which drops the damaged copy
        return numba.njit(signature, nogil=True, cache=True)(function)


class _Herald(event.Listener):
    """Logs that a function is being compiled. Loading it from the cache is not worth a word."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def on_start(self, notice: event.Event) -> None:
        if notice.data["dispatcher"].py_func is self._function:
            name = f"{self._function.__module__}.{self._function.__name__}"
            _log.info("Compiling %s, which takes a few seconds the first time.", name)

    def on_end(self, notice: event.Event) -> None:
        """Numba asks for this method too."""
