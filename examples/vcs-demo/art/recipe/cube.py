"""Writes cube.gltf: a cube that spins on a corner, wobbles, and swings round an orbit."""

import base64
import json
import math
import struct
import sys

Quaternion = tuple[float, float, float, float]

SECONDS = 7.68  # a pattern of the tune
KEYS = 96


def turn(x: float, y: float, z: float, angle: float) -> Quaternion:
    scale = math.sin(angle / 2) / math.hypot(x, y, z)
    return (x * scale, y * scale, z * scale, math.cos(angle / 2))


def after(a: Quaternion, b: Quaternion) -> Quaternion:
    return (
        a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
        a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
        a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
        a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
    )


def rotation(phase: float) -> Quaternion:
    standing = turn(-1, 0, 1, math.acos(1 / math.sqrt(3)))
    spun = after(turn(0, 1, 0, 5 / 3 * phase), standing)
    nodded = after(turn(1, 0, 0, 0.1 + 0.15 * math.sin(2 * phase)), spun)
    return after(turn(0, 0, 1, -0.3 * math.cos(phase)), nodded)


def main() -> None:
    corners = [2.0 * (i >> axis & 1) - 1 for i in range(8) for axis in range(3)]
    quads = [(0, 2, 3, 1), (4, 5, 7, 6), (0, 1, 5, 4), (2, 6, 7, 3), (0, 4, 6, 2), (1, 3, 7, 5)]
    phases = [2 * math.pi * key / KEYS for key in range(KEYS + 1)]
    tables: list[tuple[str, str, list[float]]] = [
        ("VEC3", "f", corners),
        ("SCALAR", "H", [quad[i] for quad in quads for i in (0, 1, 2, 0, 2, 3)]),
        ("SCALAR", "f", [SECONDS * key / KEYS for key in range(KEYS + 1)]),
        ("VEC4", "f", [part for phase in phases for part in rotation(phase)]),
        ("VEC3", "f", [part for p in phases for part in (1.8 * math.sin(p), 0, math.cos(p))]),
    ]
    data = b""
    views, accessors = [], []
    for index, (kind, code, numbers) in enumerate(tables):
        width = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}[kind]
        packed = struct.pack(f"<{len(numbers)}{code}", *numbers)
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(packed)})
        accessors.append({
            "bufferView": index, "type": kind, "count": len(numbers) // width,
            "componentType": 5126 if code == "f" else 5123,
            "min": [min(numbers[i::width]) for i in range(width)],
            "max": [max(numbers[i::width]) for i in range(width)],
        })
        data += packed
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    json.dump({
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "cube", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "animations": [{
            "samplers": [{"input": 2, "output": 3}, {"input": 2, "output": 4}],
            "channels": [{"sampler": index, "target": {"node": 0, "path": path}}
                         for index, path in enumerate(("rotation", "translation"))],
        }],
        "buffers": [{"byteLength": len(data), "uri": uri}],
        "bufferViews": views,
        "accessors": accessors,
    }, sys.stdout)


main()
