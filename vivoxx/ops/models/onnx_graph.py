"""Writes an ONNX graph from NumPy weights, a tensor at a time, so that converting needs no torch and little memory."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, DTypeLike, NDArray
from onnx import helper, numpy_helper

Weights = NDArray[np.float32]
Operand = str | ArrayLike
"""The name of a tensor in the graph, or a constant."""
Shape = Sequence[int | str]

RUNTIME_OPERATORS = {"DynamicQuantizeMatMul", "FusedMatMul"}
"""ONNX Runtime's own, outside the standard."""
PAGE_BYTES = 65536
"""Larger constants go into a file beside the graph, aligned so that the runtime can map them."""
WEIGHT_LIMIT = 63
"""Seven bits. With eight, the sums saturate on processors without VNNI."""


class Graph:
    """Call it with an operator and its operands to add a node and get the name of its result.

    graph = Graph(folder / "model.onnx")
    x = graph.input("x", np.float32, ["rows", 384])
    graph.output("y", graph("Relu", graph.linear(x, weight, bias)), np.float32, ["rows", 64])
    graph.save()
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._data_path = path.with_name(f"{path.name}.data")
        self._data_path.write_bytes(b"")
        self._graph = onnx.GraphProto(name=path.stem)

    def __call__(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        return self._add(operator, operands, 1, attributes)[0]

    def split(self, x: str, parts: int, *, axis: int) -> list[str]:
        return self._add("Split", [x], parts, {"axis": axis})

    def transpose(self, x: str, *axes: int) -> str:
        return self("Transpose", x, perm=axes)

    def linear(self, x: str, weight: Weights, bias: Weights | None = None) -> str:
        """`x @ weight.T + bias`, with 7-bit weights scaled by row, and activations quantised as they arrive."""
        scales = np.maximum(np.abs(weight).max(axis=1), 1e-12) / WEIGHT_LIMIT
        quantised = np.rint(weight / scales[:, None]).astype(np.int8)
        no_zero_point = ""
        return self("DynamicQuantizeMatMul", x, quantised.T, scales, no_zero_point, "" if bias is None else bias)

    def exact_linear(self, x: str, weight: Weights, bias: Weights) -> str:
        """For the few layers that quantising harms."""
        return self("Add", self("MatMul", x, weight.T), bias)

    def constant(self, values: ArrayLike) -> str:
        array = np.asarray(values)
        name = f"constant_{len(self._graph.initializer)}"
        is_small = array.nbytes < PAGE_BYTES
        self._graph.initializer.append(numpy_helper.from_array(array, name) if is_small else self._store(array, name))
        return name

    def input(self, name: str, dtype: DTypeLike, shape: Shape) -> str:
        self._graph.input.append(_describe(name, dtype, shape))
        return name

    def output(self, name: str, x: str, dtype: DTypeLike, shape: Shape) -> None:
        self._graph.node.append(helper.make_node("Identity", [x], [name]))
        self._graph.output.append(_describe(name, dtype, shape))

    def save(self) -> None:
        self.save_variant(self._path.name, fixed_inputs={})

    def save_variant(self, filename: str, fixed_inputs: Mapping[str, NDArray[Any]]) -> None:
        """Another model on the same file of weights, in which some inputs are constants."""
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, ir_version=9, opset_imports=versions)
        del model.graph.input[:]
        model.graph.input.extend(given for given in self._graph.input if given.name not in fixed_inputs)
        model.graph.initializer.extend(numpy_helper.from_array(value, name) for name, value in fixed_inputs.items())
        onnx.save(model, self._path.with_name(filename))

    def _add(self, operator: str, operands: Sequence[Operand], results: int, attributes: dict[str, Any]) -> list[str]:
        inputs = [operand if isinstance(operand, str) else self.constant(operand) for operand in operands]
        outputs = [f"{operator}_{len(self._graph.node)}_{index}" for index in range(results)]
        domain = "com.microsoft" if operator in RUNTIME_OPERATORS else None
        self._graph.node.append(helper.make_node(operator, inputs, outputs, domain=domain, **attributes))
        return outputs

    def _store(self, array: NDArray[Any], name: str) -> onnx.TensorProto:
        with self._data_path.open("ab") as data:
            data.write(bytes(-data.tell() % PAGE_BYTES))
            place = {"location": self._data_path.name, "offset": data.tell(), "length": array.nbytes}
            data.write(array.tobytes())
        return onnx.TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=onnx.TensorProto.EXTERNAL,
            external_data=[onnx.StringStringEntryProto(key=key, value=str(value)) for key, value in place.items()],
        )


def _describe(name: str, dtype: DTypeLike, shape: Shape) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape)
