"""`Vector`: the network's hidden layer as one value, which the compiler keeps in vector registers.

Training works in float32. Play works in int16, in 64ths, which is quicker and the same on any machine.
"""

from collections.abc import Callable
from typing import Any, NewType, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import DTypeLike, NDArray

WIDTH = 128
ONE = 64  # 1.0 in int16, which leaves room for sums up to 512

Vector = NewType("Vector", object)
Matrix: TypeAlias = NDArray[Any]  # contiguous rows of WIDTH


def new_matrix(rows: int, dtype: DTypeLike) -> Matrix:
    """Zeros that start on a cache line, which makes a row quicker to read."""
    size = rows * WIDTH * np.dtype(dtype).itemsize
    memory = np.zeros(size + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + size].view(dtype).reshape(rows, WIDTH)


class _VectorType(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.whole = dtype == types.int16
        super().__init__(f"Vector({dtype})")


class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, values: _VectorType) -> None:
        vector = ir.VectorType(ir.IntType(16) if values.whole else ir.FloatType(), WIDTH)
        super().__init__(manager, values, vector)  # type: ignore[no-untyped-call]


register_model(_VectorType)(_VectorModel)


def _address(context: Any, build: Any, matrix_type: Any, matrix: Any, index: Any) -> Any:
    data = context.make_array(matrix_type)(context, build, matrix).data
    vector = context.get_value_type(_VectorType(matrix_type.dtype))
    return build.bitcast(build.gep(data, [build.mul(index, index.type(WIDTH))]), vector.as_pointer())


def _pick(build: Any, vector: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    return build.shuffle_vector(vector, vector, mask)


def _row(_: Any, matrix: Any, index: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> Any:
        return build.load(_address(context, build, matrix, *args), align=2)

    return _VectorType(matrix.dtype)(matrix, types.int64), lower


def _add(_: Any, a: Any, b: Any) -> Any:
    return a(a, a), lambda _, build, __, args: (build.add if a.whole else build.fadd)(*args)


def _gate(_: Any, signal: Any, values: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> Any:
        zero = ir.Constant(args[0].type, None)
        compare = build.icmp_signed if signal.whole else build.fcmp_ordered
        return build.select(compare(">", args[0], zero), args[1], zero)

    return values(values, values), lower


def _dot(_: Any, a: Any, b: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> Any:
        if a.whole:
            vector = build.mul(*(build.sext(arg, ir.VectorType(ir.IntType(32), WIDTH)) for arg in args))
        else:
            vector = build.fmul(*args)
        while (half := vector.type.count // 2) > 0:
            halves = (_pick(build, vector, list(range(start, start + half))) for start in (0, half))
            vector = (build.add if a.whole else build.fadd)(*halves)
        total, double = build.extract_element(vector, ir.IntType(32)(0)), ir.DoubleType()
        if a.whole:
            return build.fmul(build.sitofp(total, double), double(1 / ONE**2))
        return build.fpext(total, double)

    return types.float64(a, a), lower


def _scale(_: Any, values: Any, factor: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> Any:
        first = build.insert_element(args[0], args[1], ir.IntType(32)(0))
        return build.fmul(args[0], _pick(build, first, [0] * WIDTH))

    return values(values, types.float32), lower


def _widen(_: Any, values: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> Any:
        return build.sitofp(args[0], ir.VectorType(ir.FloatType(), WIDTH))

    return _VectorType(types.float32)(values), lower


def _add_to_row(_: Any, matrix: Any, index: Any, values: Any) -> Any:
    def lower(context: Any, build: Any, _: Any, args: Any) -> None:
        address = _address(context, build, matrix, args[0], args[1])
        build.store(build.fadd(build.load(address, align=4), args[2]), address, align=4)

    return types.void(matrix, types.int64, values), lower


_intrinsic: Any = intrinsic
row: Callable[[Matrix, int], Vector] = _intrinsic(_row)
add: Callable[[Vector, Vector], Vector] = _intrinsic(_add)
dot: Callable[[Vector, Vector], float] = _intrinsic(_dot)
# The second's values where the first's are above zero; gate(x, x) is the rectifier.
gate: Callable[[Vector, Vector], Vector] = _intrinsic(_gate)
widen: Callable[[Vector], Vector] = _intrinsic(_widen)  # from int16 to float32, for training
# These two are for training, in float32 only.
scale: Callable[[Vector, float], Vector] = _intrinsic(_scale)
add_to_row: Callable[[Matrix, int, Vector], None] = _intrinsic(_add_to_row)
