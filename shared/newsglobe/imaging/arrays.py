"""Array types, an array that grows, and the decorator for compiled loops."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

import numba
import numpy as np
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


def compiled(*signatures: str) -> Callable[[_Loop], _Loop]:
    """Compile a loop on import, for these signatures alone, so that no call waits on the compiler.

    In a signature, `i4[]` stands for a contiguous one-dimensional array.
    """
    types = [signature.replace("[]", "[::1]") for signature in signatures]

    def compile_loop(loop: _Loop) -> _Loop:
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        try:
            return cast(_Loop, numba.njit(types, cache=True, **options)(loop))
        except (RuntimeError, OSError):
            # Neither the package folder nor the user's cache folder can be written.
            return cast(_Loop, numba.njit(types, **options)(loop))

    return compile_loop
