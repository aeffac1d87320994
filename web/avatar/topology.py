"""Smoothing and subdivision, as sparse matrices, so that shapes and colours go through the same step as points."""

import numpy as np
from geometry import Floats, Indices
from scipy import sparse


def subdivide(quads: Indices) -> tuple[sparse.csr_array, Indices]:
    """One Catmull-Clark step: the matrix from old points to new ones, and the new quads."""
    edges, edge_of_side, uses = _edges(quads)
    point_count = int(quads.max()) + 1
    face_points, edge_points = _incidence(quads, point_count), _incidence(edges, point_count)
    centres, middles = face_points / 4, edge_points / 2

    is_border_edge = (uses == 1).astype(float)
    beside_edge = _averaging(_incidence(edge_of_side, len(edges)).T) @ centres
    new_edges = _rows(is_border_edge, middles) + _rows((1 - is_border_edge) / 2, middles + beside_edge)

    valence = edge_points.sum(axis=0)
    is_border = (edge_points.T @ is_border_edge > 0).astype(float)
    inner = _averaging(face_points.T) @ centres + 2 * _averaging(edge_points.T) @ middles
    border = _averaging(_rows(is_border_edge, edge_points).T) @ middles + sparse.eye_array(point_count)
    moved = _rows((1 - is_border) / valence, inner + sparse.diags_array(valence - 3)) + _rows(is_border / 2, border)

    sides, centre = edge_of_side + point_count, np.arange(len(quads)) + point_count + len(edges)
    corners = [np.stack([quads[:, at], sides[:, at], centre, sides[:, at - 1]], axis=1) for at in range(4)]
    return sparse.vstack([moved, new_edges, centres], format="csr"), np.stack(corners, axis=1).reshape(-1, 4)


def smooth(values: Floats, faces: Indices, passes: int) -> Floats:
    """Spreads each point's value to its neighbours."""
    edge_points = _incidence(_edges(faces)[0], len(values))
    spread = _averaging(edge_points.T @ edge_points)
    for _ in range(passes):
        values = spread @ values
    return values


def border_of(faces: Indices) -> Indices:
    """The edges that only one face uses, each running as it does in that face."""
    _, edge_of_side, uses = _edges(faces)
    return np.compress(uses[edge_of_side.ravel()] == 1, _sides(faces), axis=0)


def _sides(faces: Indices) -> Indices:
    return np.stack([faces, np.roll(faces, -1, axis=1)], axis=-1).reshape(-1, 2)


def _edges(faces: Indices) -> tuple[Indices, Indices, Indices]:
    edges, edge_of_side, uses = np.unique(np.sort(_sides(faces)), axis=0, return_inverse=True, return_counts=True)
    return edges, edge_of_side.reshape(faces.shape), uses


def _incidence(members: Indices, column_count: int) -> sparse.csr_array:
    rows = np.repeat(np.arange(len(members)), members.shape[1])
    return sparse.csr_array((np.ones(members.size), (rows, members.ravel())), (len(members), column_count))


def _rows(factors: Floats, matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(factors) @ matrix


def _averaging(matrix: sparse.csr_array) -> sparse.csr_array:
    return _rows(1 / np.maximum(matrix.sum(axis=1), 1), matrix)
