"""Writes the parts as one GLB, quantised (KHR_mesh_quantization) so that it is small and needs no decoder."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pygltflib as gltf
from body import Body
from geometry import Floats, Mesh, normals_of, ramp
from numpy.typing import ArrayLike, NDArray
from parts import Part, linear
from PIL import Image

METRES = 0.1
HEAD_PIVOT = np.array([0, -0.7, -0.75])
SMALLEST_MOVE = 0.002
COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
SHAPES = {1: gltf.SCALAR, 2: gltf.VEC2, 3: gltf.VEC3, 4: gltf.VEC4, 16: gltf.MAT4}
CREDIT = "Derived from MakeHuman (MPFB2) and Mika Suominen's Face Units, both CC0 1.0."


def write_glb(
    path: Path,
    body: Body,
    *,
    bending: Sequence[Part],
    on_head: Sequence[Part],
    on_chest: Sequence[Part],
    eyeballs: dict[str, Part],
) -> None:
    file = _File()
    head_nodes = [file.node(part.name, mesh=file.mesh(part, HEAD_PIVOT)) for part in on_head]
    for name, part in eyeballs.items():
        centre = body.centre_of("joint-l-eye") * (np.sign(part.mesh.points[0, 0]), 1, 1)
        ball = file.node(f"{name}Ball", mesh=file.mesh(part, centre))
        head_nodes.append(file.node(name, children=[ball], translation=((centre - HEAD_PIVOT) * METRES).tolist()))
    head = file.node("Head", children=head_nodes, translation=(HEAD_PIVOT * METRES).tolist())
    chest = file.node("Chest", children=[head, *(file.node(part.name, mesh=file.mesh(part)) for part in on_chest)])
    skinned = [file.node(part.name, mesh=file.mesh(part, bends=True), skin=0) for part in bending]
    unbind = np.stack([np.eye(4, dtype=np.float32)] * 2)
    unbind[1, 3, :3] = -HEAD_PIVOT * METRES
    file.root.skins.append(gltf.Skin(joints=[chest, head], inverseBindMatrices=file.accessor(unbind.reshape(2, 16))))
    file.root.scenes.append(gltf.Scene(nodes=[chest, *skinned]))
    file.save(path)


class _File:
    def __init__(self) -> None:
        extensions = ["KHR_mesh_quantization", "EXT_texture_webp"]
        asset = gltf.Asset(generator="Vivoxx", copyright=CREDIT)
        self.root = gltf.GLTF2(asset=asset, scene=0, extensionsUsed=extensions, extensionsRequired=extensions)
        self._bytes = bytearray()
        self._textures: dict[bytes, int] = {}

    def node(self, name: str, **fields: Any) -> int:
        return _append(self.root.nodes, gltf.Node(name=name, **fields))

    def mesh(self, part: Part, origin: ArrayLike = 0, bends: bool = False) -> int:
        mesh = part.mesh.in_drawing_order()
        attributes = {
            "POSITION": _quantised((mesh.points - np.asarray(origin)) * METRES, np.int16),
            "NORMAL": _quantised(mesh.normals, np.int8),
            "COLOR_0": _quantised(mesh.colours, np.uint8),
        }
        if part.texture:
            attributes["TEXCOORD_0"] = (np.round(mesh.extras["uv"] * 4096) / 4096).astype(np.float32)
        if "strand" in mesh.extras:
            attributes["_STRAND"] = _quantised(mesh.extras["strand"], np.int8)
        if bends:
            attributes |= _neck_weights(mesh.points)
        morphs = {name: moves for name, moves in mesh.morphs.items() if np.abs(moves).max() > 2 * SMALLEST_MOVE}
        primitive = gltf.Primitive(
            attributes={name: self._attribute(values, name != "JOINTS_0") for name, values in attributes.items()},
            indices=self.accessor(mesh.triangles.astype(np.uint16).reshape(-1, 1)),
            material=self._material(part),
            targets=[self._morph(mesh, moves, turns_normals=part.name == "skin") for moves in morphs.values()],
        )
        return _append(self.root.meshes, gltf.Mesh(primitives=[primitive], extras={"targetNames": list(morphs)}))

    def accessor(self, values: NDArray[Any], **fields: Any) -> int:
        if "sparse" not in fields and "bufferView" not in fields:
            fields["bufferView"] = self._view(values.tobytes())
        if values.shape[1] == 3:
            fields |= {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
        kind = {"componentType": COMPONENTS[values.dtype.name], "type": SHAPES[values.shape[1]], "count": len(values)}
        return _append(self.root.accessors, gltf.Accessor(**kind, **fields))

    def save(self, path: Path) -> None:
        self.root.buffers.append(gltf.Buffer(byteLength=len(self._bytes)))
        self.root.set_binary_blob(bytes(self._bytes))
        self.root.save_binary(path)

    def _attribute(self, values: NDArray[Any], is_fraction: bool) -> int:
        padded = np.pad(values, ((0, 0), (0, int(values.shape[1] == 3))))  # Each vertex must start on a multiple of 4.
        view = self._view(padded.tobytes(), byteStride=padded[0].nbytes, target=gltf.ARRAY_BUFFER)
        return self.accessor(values, bufferView=view, normalized=is_fraction and values.dtype != np.float32)

    def _morph(self, mesh: Mesh, moves: Floats, turns_normals: bool) -> dict[str, int]:
        is_moved = np.linalg.norm(moves, axis=1, keepdims=True) > SMALLEST_MOVE
        changes = {"POSITION": _quantised(is_moved * moves * METRES, np.int16, step=2)}
        if turns_normals:
            turn = normals_of(mesh.points + moves, mesh.triangles) - normals_of(mesh.points, mesh.triangles)
            changes["NORMAL"] = _quantised(is_moved * turn, np.int8, step=2)
        moved = np.flatnonzero(is_moved).astype(np.uint16)
        indices = gltf.AccessorSparseIndices(bufferView=self._view(moved.tobytes()), componentType=COMPONENTS["uint16"])
        target = {}
        for name, values in changes.items():
            listed = gltf.AccessorSparseValues(bufferView=self._view(values[moved].tobytes()))
            target[name] = self.accessor(
                values,
                normalized=True,
                byteOffset=None,
                sparse=gltf.Sparse(count=len(moved), indices=indices, values=listed),
            )
        return target

    def _material(self, part: Part) -> int:
        surface = gltf.PbrMetallicRoughness(
            baseColorFactor=[*linear(part.colour).tolist(), 1],
            baseColorTexture=gltf.TextureInfo(index=self._texture(part.texture)) if part.texture else None,
            metallicFactor=0,
            roughnessFactor=part.roughness,
        )
        mode = gltf.BLEND if part.is_translucent else gltf.OPAQUE
        material = gltf.Material(
            name=part.name,
            pbrMetallicRoughness=surface,
            alphaMode=mode,
            alphaCutoff=None,
            doubleSided=part.is_two_sided,
        )
        return _append(self.root.materials, material)

    def _texture(self, image: Image.Image) -> int:
        encoded = io.BytesIO()
        image.save(encoded, "WEBP", quality=92, exact=True)
        webp = encoded.getvalue()
        if webp not in self._textures:
            source = _append(self.root.images, gltf.Image(bufferView=self._view(webp), mimeType="image/webp"))
            texture = gltf.Texture(extensions={"EXT_texture_webp": {"source": source}})
            self._textures[webp] = _append(self.root.textures, texture)
        return self._textures[webp]

    def _view(self, data: bytes, **fields: Any) -> int:
        view = gltf.BufferView(buffer=0, byteOffset=len(self._bytes), byteLength=len(data), **fields)
        self._bytes += data + bytes(-len(data) % 4)
        return _append(self.root.bufferViews, view)


def _neck_weights(points: Floats) -> dict[str, NDArray[Any]]:
    """The skin follows the head fully from the jaw up, and not at all from the collar down."""
    _, y, z = points.T
    head = _quantised(ramp(y + 0.55 * (z + 1.1), -1.5, -0.9) * ramp(y, -1.7, -1.35), np.uint8)
    weights = np.pad(np.column_stack([255 - head, head]), ((0, 0), (0, 2)))
    return {"JOINTS_0": ((weights > 0) * (0, 1, 0, 0)).astype(np.uint8), "WEIGHTS_0": weights}


def _quantised(values: Floats, kind: type[np.integer[Any]], step: int = 1) -> NDArray[Any]:
    """Fractions as whole numbers. A larger `step` leaves fewer distinct ones, which compress better."""
    return np.asarray(step * np.round(np.clip(values, -1, 1) * (np.iinfo(kind).max // step)), kind)


def _append(items: list[Any], item: object) -> int:
    items.append(item)
    return len(items) - 1
