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
    """Mark a function as one that compiled code may call.

    It takes ints, bytes, `ByPlayer`s, and arrays `Annotated` with their type and dimensions.
    """
    _marked[function] = False
    return function


def ones(bits: int) -> int:
    """How many bits are set. Compiled, this and `lowest_bit` are one instruction each."""
    return int(bits).bit_count()


@compilable
def lowest_bit(bits: int) -> int:
    return ones((bits & -bits) - 1)


def compiled(function: F) -> F:
    """A marked function as machine code, which is kept on disk for the next time."""
    return cast(F, _compiled(function))


@lru_cache(maxsize=16)
def _compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    try:
        import numba.extending
    except ImportError:
        return function
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    with _lock:
        _teach_ones(numba)
        for part in [part for part, is_known in _marked.items() if not is_known]:
            # A real call that passes arrays spends longer counting their references than working.
            has_arrays = any(hasattr(h, "__metadata__") for h in part.__annotations__.values())
            numba.extending.register_jitable(forceinline=has_arrays)(part)
            _marked[part] = True
        hints = function.__annotations__
        signature = tuple(
            _kind(hint, numba.types) for name, hint in hints.items() if name != "return"
        )
        # The cache is only a saving. If it is spoilt, start it afresh, or else go without.
        for afresh in False, True:
            with suppress(Exception):
                return _cached(numba.njit(function, cache=True, nogil=True), signature, afresh)
        return cast("Callable[..., Any]", numba.njit(signature, nogil=True)(function))


def _kind(hint: Any, types: Any) -> object:
    if hint is int:
        return types.int64
    if hint is bytes:
        return types.Bytes(types.uint8, 1, "C", readonly=True)
    if hint == ByPlayer:
        return types.UniTuple(types.int64, MOST_PLAYERS)
    item, dimensions = hint.__metadata__
    return types.Array(getattr(types, item), dimensions, "C")


@lru_cache(maxsize=1)
def _teach_ones(numba: Any) -> None:
    @numba.extending.intrinsic  # type: ignore[untyped-decorator]
    def instruction(context: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, given: builder.ctpop(given[0])

    numba.extending.overload(ones, strict=False)(lambda bits: lambda bits: instruction(bits))


def _cached(dispatcher: Any, signature: object, afresh: bool) -> Callable[..., Any]:
    # Numba notices a change to the function's own file, but not to the files of those it calls.
    folders = {Path(part.__code__.co_filename).parent for part in _marked}
    edited = max(path.stat().st_mtime for folder in folders for path in folder.glob("*.py"))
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
