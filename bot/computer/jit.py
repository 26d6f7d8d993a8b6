"""Numba's decorators, set up once and typed."""

import pickle
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import extending

from rules import cards

Function = TypeVar("Function", bound=Callable[..., Any])
_numba: Any = numba
_extending: Any = extending
_OPTIONS = {"fastmath": True, "error_model": "numpy"}


def _fingerprint() -> str:
    """Numba notices a change only in a function's own file, so its cache files are named after all that it inlines."""
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    inlined = [source for source in sources if b"bot.computer.jit" in source]
    return f"v{zlib.crc32(b''.join([Path(cards.__file__).read_bytes(), *inlined])):x}"


_FINGERPRINT = _fingerprint()


def _cached(function: Callable[..., Any], signature: str) -> Any:
    try:
        return _numba.njit(signature, cache=True, nogil=True, **_OPTIONS)(function)
    except (EOFError, pickle.UnpicklingError):  # a power cut has left a cache file short
        _numba.njit(cache=True)(function).recompile()  # which empties the function's index
        return _numba.njit(signature, cache=True, nogil=True, **_OPTIONS)(function)


def compiled(signature: str) -> Callable[[Function], Function]:
    """Compile at import, or load from the disk cache. The function runs without the GIL."""

    def compile_now(function: Function) -> Function:
        function.__qualname__ = f"{_FINGERPRINT}.{function.__name__}"
        try:
            return cast(Function, _cached(function, signature))
        except (RuntimeError, OSError):  # no directory can be written, not even the user's own cache
            return cast(Function, _numba.njit(signature, nogil=True, **_OPTIONS)(function))

    return compile_now


def jitable(function: Function) -> Function:
    """Plain Python when Python calls it, and machine code when compiled code does."""
    return cast(Function, _extending.register_jitable(forceinline=True, **_OPTIONS)(function))


def subroutine(function: Function) -> Function:
    """As `jitable`, for a function too large to be copied into each caller."""
    return cast(Function, _extending.register_jitable(**_OPTIONS)(function))


def when_compiled(plain: Callable[..., Any]) -> Callable[[Function], Function]:
    """Give compiled code a faster body for `plain`."""

    def register(body: Function) -> Function:
        _extending.overload(plain, jit_options={"forceinline": True, **_OPTIONS}, strict=False)(lambda *_: body)
        return body

    return register


def instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """One processor instruction on a 64-bit integer, for compiled code."""

    def typed(_context: Any, _value: Any) -> Any:
        return _numba.int64(_numba.int64), lambda _target, builder, _signature, values: emit(builder, values[0])

    return cast(Callable[[int], int], _extending.intrinsic(typed))
