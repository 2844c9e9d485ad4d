"""Array types, an array that grows, and the means to write compiled loops."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import ArrayLike, DTypeLike, NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_Array = TypeVar("_Array", Ints, Flags)
_Loop = TypeVar("_Loop", bound=Callable[..., Any])


class GrowingArray(Generic[_Array]):
    """Holds a one-dimensional array with cheap appends. `values` is a view, replaced by each append."""

    def __init__(self, dtype: DTypeLike, values: ArrayLike = ()) -> None:
        self._room: _Array = np.array(values, dtype)
        self.values: _Array = self._room

    def extend(self, values: ArrayLike) -> None:
        """Append these values."""
        more = np.asarray(values, self._room.dtype)
        size = len(self.values)
        if size + len(more) > len(self._room):
            self._room = np.empty(2 * (size + len(more)), self._room.dtype)
            self._room[:size] = self.values
        self._room[size : size + len(more)] = more
        self.values = self._room[: size + len(more)]

    def pad(self, size: int) -> None:
        """Append zeros until there are `size` values."""
        self.extend(np.zeros(size - len(self.values), self._room.dtype))


def compiled(*signatures: str, inline: bool = False) -> Callable[[_Loop], _Loop]:
    """Compile a loop on import, for these signatures alone, so that no call waits on the compiler.

    In a signature, `i4[]` stands for a contiguous one-dimensional array.
    """
    types = [signature.replace("[]", "[::1]") for signature in signatures]

    def compile_loop(loop: _Loop) -> _Loop:
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "forceinline": inline}
        try:
            return cast(_Loop, numba.njit(types, cache=True, **options)(loop))
        except (RuntimeError, OSError):
            # Neither the package folder nor the user's cache folder can be written.
            return cast(_Loop, numba.njit(types, **options)(loop))

    return compile_loop


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(_: Any, values: Any, place: Any) -> Any:
    """In a compiled loop, fetch `values.flat[place]` ahead of its use. Any place is safe."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(values)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
        for_reading_data = [ir.IntType(32)(flag) for flag in (0, 3, 1)]
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[ir.IntType(32)] * 3])
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind),
            [address, *for_reading_data],
        )

    return numba.void(values, numba.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def count_bits(_: Any, number: Any) -> Any:
    """In a compiled loop, return how many bits of a number are set."""
    return number(number), lambda context, builder, signature, arguments: builder.ctpop(*arguments)


def is_among(values: Ints, sought: ArrayLike) -> Flags:
    """Return `np.isin(values, sought)`, several times faster if few are sought."""
    return _is_among(np.ascontiguousarray(values, np.int64), np.sort(np.asarray(sought, np.int64)))


@compiled("b1[](i8[], i8[])")
def _is_among(values: Ints, sought: Ints) -> Flags:
    has_low_bits, found = np.zeros(4096, np.bool_), np.zeros(len(values), np.bool_)
    for value in sought:
        has_low_bits[value & 4095] = True
    for at, value in enumerate(values):
        if has_low_bits[value & 4095]:
            found[at] = sought[np.searchsorted(sought[:-1], value)] == value
    return found


def gather(values: Ints, places: Ints) -> Ints:
    """Return `values[places]` for 32-bit arrays, which NumPy does only after it has widened the places."""
    found = np.empty(len(places), np.int32)
    _gather(values, places, found)
    return found


@compiled("void(i4[], i4[], i4[])")
def _gather(values: Ints, places: Ints, found: Ints) -> None:
    for at in range(len(places)):
        found[at] = values[np.uint32(places[at])]
