"""All that numba has to be told. Only `running.compiled` imports this."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from types import FunctionType
from typing import Any

import numba
from numba import extending
from numba.core import cgutils

from .compiling import MARKED, length, ones, part, wrapped

api: Any = extending
types: Any = numba.types
_lock, _told, _kept = Lock(), set[object](), list[object]()


class Run(types.CPointer):  # type: ignore[misc]
    """A buffer as a pointer. Numba's own arrays spend longer counting references than working."""


def _unbox(kind: Run, buffer: Any, c: Any) -> Any:
    view = c.pyapi.alloca_buffer()  # a Py_buffer, which begins with the address
    has_failed = c.builder.trunc(c.pyapi.get_buffer(buffer, view), c.context.get_value_type(_BOOL))
    address = c.builder.load(c.builder.bitcast(view, c.context.get_value_type(kind).as_pointer()))
    return api.NativeValue(address, has_failed, cleanup=lambda: c.pyapi.release_buffer(view))


def _instruction(function: Callable[..., Any], emit: Callable[..., Any]) -> None:
    """Compile a function of an int, or of a run and an int, to what `emit` builds."""

    def typed(context: Any, *given: Any) -> Any:
        kinds = (given[0], _INT) if given[1:] else (_INT,)
        return kinds[0](*kinds), lambda _, builder, __, values: emit(builder, *values)

    if function.__code__.co_argcount == 1:
        one = api.intrinsic(lambda context, number: typed(context, number))
        api.overload(function, strict=False)(lambda number: lambda number: one(number))
    else:
        two = api.intrinsic(lambda context, run, number: typed(context, run, number))
        api.overload(function, strict=False)(lambda run, n: lambda run, n: two(run, n))


_BOOL = types.boolean
_INT = types.int64
api.register_model(Run)(api.models.PointerModel)
api.unbox(Run)(_unbox)
_instruction(ones, lambda b, bits: b.ctpop(bits))
_instruction(length, lambda b, n: b.sub(n.type(64), b.ctlz(n, cgutils.false_bit)))
_instruction(wrapped, lambda b, number: number)
_instruction(part, lambda b, run, start: b.gep(run, [start]))


def build(function: Callable[..., Any]) -> Callable[..., Any]:
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    hints = [hint for name, hint in function.__annotations__.items() if name != "return"]
    signature = tuple(_INT if h is int else Run(getattr(types, *h.__metadata__)) for h in hints)
    with _lock:
        for marked in MARKED - _told:
            _tell(marked)
        function = _named_by_source(function)
        # The cache is only a saving. If it is spoilt, start it afresh, or else go without.
        for is_cached, is_afresh in (True, False), (True, True), (False, False):
            with suppress(*[Exception] * is_cached):
                dispatcher: Any = numba.njit(function, cache=is_cached, nogil=True, **_OPTIONS)
                if is_afresh:
                    dispatcher.recompile()
                entry: Callable[..., Any] = dispatcher.compile(signature)
                break
    _kept.append(dispatcher)  # its code goes when it does
    return entry


_OPTIONS: Any = {"error_model": "numpy"}  # no check for division by zero


def _tell(function: Callable[..., Any]) -> None:
    api.overload(function, jit_options=_OPTIONS, strict=False)(lambda *given: function)
    _told.add(function)


def _named_by_source(function: Any) -> Any:
    """Numba names its cache after a function, and sees no change to the files that it calls."""
    used = [each for each in function.__globals__.values() if isinstance(each, FunctionType)]
    files = {__file__, *(each.__code__.co_filename for each in used if each in MARKED)}
    sources = sorted({source for file in files for source in Path(file).parent.glob("*.py")})
    copy = FunctionType(function.__code__, function.__globals__)
    copy.__qualname__ += "_" + sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
    return copy
