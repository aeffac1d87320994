"""Turns a model quantised for the CPU into one for a GPU, where the quantised product has no kernel."""

from pathlib import Path

import onnx
from onnx import NodeProto, TensorProto, helper


def in_half_precision(path: Path) -> bytes:
    """The graph alone: its weights stay in the file beside `path`, and are expanded once, when it is opened."""
    model = onnx.load(path, load_external_data=False)
    nodes = [
        replacement
        for node in model.graph.node
        for replacement in (_half_product(node) if node.op_type == "DynamicQuantizeMatMul" else [node])
    ]
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    return bytes(model.SerializeToString())


def _half_product(node: NodeProto) -> list[NodeProto]:
    """Only the product is in 16 bits. Sums and norms stay in 32, where they cannot overflow."""
    (x, quantised, scales, _, bias), (y,) = node.input, node.output
    return [
        helper.make_node("Cast", [quantised], [f"{y}_steps"], to=TensorProto.FLOAT),
        helper.make_node("Mul", [f"{y}_steps", scales], [f"{y}_weight"]),
        helper.make_node("Cast", [f"{y}_weight"], [f"{y}_half_weight"], to=TensorProto.FLOAT16),
        helper.make_node("Cast", [x], [f"{y}_half_x"], to=TensorProto.FLOAT16),
        helper.make_node("MatMul", [f"{y}_half_x", f"{y}_half_weight"], [f"{y}_half"]),
        helper.make_node("Cast", [f"{y}_half"], [f"{y}_product"], to=TensorProto.FLOAT),
        helper.make_node("Sum", [f"{y}_product", *filter(None, [bias])], [y]),
    ]
