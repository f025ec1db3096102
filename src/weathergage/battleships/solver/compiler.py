"""How the solver's inner loops are compiled.

Numba's cache notices a change only in a function's own file. After editing this one or `simd`,
delete `__pycache__` here.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """For a function that Python calls."""
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # There is nowhere to write a cache, so each process compiles its own.
        return cast(Function, numba.njit(**options)(function))


def inlined(function: Function) -> Function:
    """For a helper, which may not allocate: counting references would cost more than its work."""
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(forceinline=True, error_model="numpy", **options)(function))
