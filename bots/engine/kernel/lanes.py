"""`Lanes`: the network's hidden layer as one value, which the compiler keeps in vector registers.

Every operation is IEEE single precision in a fixed order, so every processor gets the same bits,
however wide its registers are.
"""

from collections.abc import Callable
from typing import Any, NewType, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH = 64

Lanes = NewType("Lanes", object)
Matrix: TypeAlias = NDArray[np.float32]  # contiguous rows of WIDTH

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZERO = ir.Constant(_VECTOR, None)


def new_matrix(rows: int) -> Matrix:
    """Zeros that start on a cache line, which makes a row a third quicker to read."""
    memory = np.zeros(rows * WIDTH + 16, np.float32)
    start = -memory.ctypes.data % 64 // 4
    return memory[start : start + rows * WIDTH].reshape(rows, WIDTH)


class _LanesType(types.Type):
    pass


class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes_type: Any) -> None:
        super().__init__(manager, lanes_type, _VECTOR)  # type: ignore[no-untyped-call]


register_model(_LanesType)(_LanesModel)
_LANES = _LanesType("Lanes")


def _operation(result: Any, emit: Callable[..., Any]) -> Any:
    """An operation on two lanes."""
    return intrinsic(lambda _, a, b: (result(_LANES, _LANES), lambda _, build, __, args: emit(build, *args)))


def _gate(build: Any, signal: Any, lanes: Any) -> Any:
    return build.select(build.fcmp_ordered(">", signal, _ZERO), lanes, _ZERO)


def _pick(build: Any, vector: Any, places: list[int]) -> Any:
    return build.shuffle_vector(
        vector, vector, ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    )


def _dot(build: Any, a: Any, b: Any) -> Any:
    vector, size = build.fmul(a, b), WIDTH
    while size > 1:
        size //= 2
        halves = (_pick(build, vector, list(range(start, start + size))) for start in (0, size))
        vector = build.fadd(*halves)
    return build.fpext(build.extract_element(vector, ir.IntType(32)(0)), ir.DoubleType())


def _address(context: Any, build: Any, matrix_type: Any, matrix: Any, index: Any) -> Any:
    data = context.make_array(matrix_type)(context, build, matrix).data
    return build.bitcast(build.gep(data, [build.mul(index, index.type(WIDTH))]), _VECTOR.as_pointer())


def _row(_: Any, matrix: Any, index: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> Any:
        return build.load(_address(context, build, matrix, *args), align=4)

    return _LANES(matrix, types.int64), lower


def _add_to_row(_: Any, matrix: Any, index: Any, lanes: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> None:
        address = _address(context, build, matrix, args[0], args[1])
        build.store(build.fadd(build.load(address, align=4), args[2]), address, align=4)

    return types.void(matrix, types.int64, _LANES), lower


def _scale(_: Any, lanes: Any, factor: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> Any:
        first = build.insert_element(_ZERO, args[1], ir.IntType(32)(0))
        return build.fmul(args[0], _pick(build, first, [0] * WIDTH))

    return _LANES(_LANES, types.float32), lower


_intrinsic: Any = intrinsic
row: Callable[[Matrix, int], Lanes] = _intrinsic(_row)
add_to_row: Callable[[Matrix, int, Lanes], None] = _intrinsic(_add_to_row)
scale: Callable[[Lanes, float], Lanes] = _intrinsic(_scale)
add: Callable[[Lanes, Lanes], Lanes] = _operation(_LANES, lambda build, a, b: build.fadd(a, b))
dot: Callable[[Lanes, Lanes], float] = _operation(types.float64, _dot)
# The second's lanes where the first's are above zero; gate(x, x) is the rectifier.
gate: Callable[[Lanes, Lanes], Lanes] = _operation(_LANES, _gate)
