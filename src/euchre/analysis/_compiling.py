"""Compiling with numba, if it is installed, at the moment when speed is first needed.

The functions themselves stay plain Python, so a program that never searches never loads numba.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, TypeAlias, TypeVar, cast

from .._kernel import MOST_PLAYERS

F = TypeVar("F", bound=Callable[..., Any])
ByPlayer: TypeAlias = tuple[int, ...]  # always as long as the largest table

_marked: dict[Callable[..., Any], bool] = {}  # whether numba has been told of each
_lock = Lock()


def compilable(function: F) -> F:
    """Mark a function of ints and `ByPlayer`s as one that compiled code may call."""
    _marked[function] = False
    return function


def compiled(function: F) -> F:
    """A marked function as machine code, which is kept on disk for the next time."""
    return cast(F, _compiled(function))


@lru_cache(maxsize=8)
def _compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    try:
        import numba.extending
    except ImportError:
        return function
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    with _lock:
        for part in [part for part, is_known in _marked.items() if not is_known]:
            numba.extending.register_jitable(part)
            _marked[part] = True
        by_player = numba.types.UniTuple(numba.int64, MOST_PLAYERS)  # type: ignore[no-untyped-call]
        kinds = {int: numba.int64, ByPlayer: by_player}
        hints = function.__annotations__
        signature = tuple(kinds[hint] for name, hint in hints.items() if name != "return")
        # The cache is only a saving. If it is spoilt, start it afresh, or else go without.
        for afresh in False, True:
            with suppress(Exception):
                return _cached(numba.njit(function, cache=True, nogil=True), signature, afresh)
        return cast("Callable[..., Any]", numba.njit(signature, nogil=True)(function))


def _cached(dispatcher: Any, signature: object, afresh: bool) -> Callable[..., Any]:
    # Numba notices a change to the function's own file, but not to the files of those it calls.
    edited = max(Path(part.__code__.co_filename).stat().st_mtime for part in _marked)
    for index in Path(dispatcher.stats.cache_path).glob(f"*.{dispatcher.__name__}-*.nbi"):
        if afresh or index.stat().st_mtime < edited:
            index.unlink(missing_ok=True)
    try:
        dispatcher.compile(signature)
    except OSError:
        if not dispatcher.signatures:  # else it has compiled, and only saving failed
            raise
    dispatcher.disable_compile()
    return cast("Callable[..., Any]", dispatcher)
