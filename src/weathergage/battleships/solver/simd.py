"""A number type for compiled code that holds 32 integers, and works on them all at once.

LLVM turns each operation into whatever vector instructions the processor has, so the kernel can
be written as if for one fleet and run for 32.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

LANES = 32

Lanes: TypeAlias = Any
Rows: TypeAlias = NDArray[np.int32]
"""A contiguous array, LANES wide."""

_intrinsic = cast(Callable[[Callable[..., Any]], Callable[..., Any]], intrinsic)
_INTEGER = ir.IntType(32)
_VECTOR = ir.VectorType(_INTEGER, LANES)
_LANES = type("LanesType", (types.Type,), {})("Lanes")
register_model(type(_LANES))(partial(models.PrimitiveModel, be_type=_VECTOR))


@_intrinsic
def zeros(typing: Any) -> Any:
    return _LANES(), lambda *_: _VECTOR(None)


@_intrinsic
def load(typing: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_find_address(context, builder, signature, values), align=4)

    return _LANES(rows, types.intp), emit


@_intrinsic
def store(typing: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _find_address(context, builder, signature, values), align=4)

    return types.void(rows, types.intp, _LANES), emit


@_intrinsic
def is_zero(typing: Any, lanes: Any) -> Any:
    """1 in the lanes that hold 0, and 0 in the rest."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.zext(builder.icmp_signed("==", values[0], _VECTOR(None)), _VECTOR)

    return _LANES(_LANES), emit


@_intrinsic
def total(typing: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind, name = ir.FunctionType(_INTEGER, [_VECTOR]), f"llvm.vector.reduce.add.v{LANES}i32"
        return builder.call(builder.module.declare_intrinsic(name, fnty=kind), values)

    return types.int32(_LANES), emit


def _find_address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [values[1]])


def _define(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    @_intrinsic
    def apply(typing: Any, left: Any, right: Any) -> Any:
        return _LANES(left, right), lambda _, builder, __, both: getattr(builder, instruction)(
            *both
        )

    overload(symbol)(
        lambda left, right: (lambda left, right: apply(left, right)) if left == _LANES else None
    )


_define(operator.add, "add")
_define(operator.sub, "sub")
_define(operator.mul, "mul")
