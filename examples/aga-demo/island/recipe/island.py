"""The mill on an island above the clouds. Run by make.sh."""

import os
import random
import sys
from typing import Any

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(__file__))
import pictures
from painting import image
from studio import (TURN, Mesh, Point, aim, animate, camera, export, material, morph, polar, start,
                    sun, thing, wave)

WORK = sys.argv[-1]
TREES = [(-2.5, 1.3, 1.15), (-1.3, 2.7, 0.85), (2.4, 1.9, 1.0), (-2.6, -1.7, 0.8)]


def land(sides: int, top: Any, rock: Any, seed: int) -> Any:
    outline = [(0, -5.2), (1.5, -3.4), (3.2, -1.5), (4.2, 0), (2.2, 0.12), (0, 0.15)]

    def point(side: int, ring: int) -> Point:
        chance = random.Random(seed + side * 7 + ring)
        radius, height = outline[ring]
        rough = 0.55 if 0 < ring < 3 else 0.08 if ring == 3 else 0
        return polar(radius * chance.uniform(1 - rough / 3, 1 + rough / 3), side / sides,
                     height + chance.uniform(-rough, rough))

    def seen_from_above(side: int, ring: int) -> Point:
        x, y, _ = point(side % sides, ring + 3)
        return (0.5 + x / 10, 0.5 + y / 10)

    mesh = Mesh()
    mesh.rings([rock], sides, 4, point, lambda side, ring: (2 * side / sides, 0.01 + ring * 0.325))
    mesh.rings([top], sides, 3, lambda side, ring: point(side, ring + 3), seen_from_above)
    return mesh.data()


def build_mill(island: Any) -> None:
    wall = material("wall", texture=image("wall", pictures.wall(), WORK))
    roof = material("roof", 0xE05030)
    canvas = material("canvas", texture=image("canvas", pictures.canvas(), WORK))
    wall.use_backface_culling = roof.use_backface_culling = True
    tower = thing("tower", Mesh().lathe([wall], 8, [(1.15, 0), (0.88, 1.5), (0.7, 3)]).data(), island, (0, 0, 0.1))
    cap = thing("cap", Mesh().lathe([roof], 8, [(0.92, -0.05), (0.62, 0.6), (0, 1.05)]).data(), tower, (0, 0, 3))
    animate(cap, "rotation_euler", lambda time: (0, 0, -0.2 + 0.7 * wave(time + 0.5)))

    blades = Mesh()
    for blade in range(4):
        for half in range(2):
            cell = [(0, half), (1, half), (1, half + 1), (0, half + 1)]
            out, beside = polar(1, blade / 4), polar(1, (blade - 1) / 4)
            places = [(0.2 + 1.15 * v, u * (0.38 + 0.16 * v) - 0.07) for u, v in cell]
            blades.face(canvas, [(out[0] * a + beside[0] * b, 0, out[1] * a + beside[1] * b) for a, b in places],
                        [(u, v / 2) for u, v in cell])
    sails = thing("sails", blades.data(), cap, (0, -1.2, 0.2))
    animate(sails, "rotation_euler", lambda time: (0, -2 * TURN * time, 0))
    axle = thing("axle", Mesh().lathe([material("wood", 0x905830)], 4, [(0.14, 0), (0.18, 0.5), (0, 0.7)]).data(),
                 cap, (0, -0.75, 0.2))
    axle.rotation_euler = (TURN / 4, 0, 0)


def plant_trees(island: Any) -> None:
    leaves = [material("leaves", 0x48A048), material("blossom", 0xFFA8B8)]
    bark = material("bark", 0x704830)
    for i, (x, y, size) in enumerate(TREES):
        crown = [(0, 0.5), (0.62, 0.62), (0.3, 1.25), (0, 2.1)], [(0, 0.5), (0.7, 0.85), (0.58, 1.45), (0, 1.75)]
        mesh = Mesh().lathe([bark], 3, [(0.14, 0), (0.09, 0.55)]).lathe([leaves[i // 2]], 6, crown[i // 2])
        bark.use_backface_culling = leaves[i // 2].use_backface_culling = True
        tree = thing(f"tree {i}", mesh.data(), island, (x, y, 0.08))
        tree.scale, tree.rotation_euler = (size,) * 3, (0, 0, i)


def launch_balloon(name: str, color: int, phase: float, radius: float, height: float) -> None:
    stripes = [material(name, color, Roughness=0.42), material(f"{name} cream", 0xFFF0D0, Roughness=0.42)]
    outline = [(0, 0), (0.72, 0.85), (0.95, 1.45), (0.68, 2.05), (0, 2.3)]
    balloon = thing(name, Mesh().lathe(stripes, 10, outline).data(smooth=True))
    basket = Mesh().lathe([material(f"{name} basket", 0x905830)], 4, [(0, -0.42), (0.17, -0.4), (0.2, -0.16), (0, -0.16)])
    thing(f"{name} basket", basket.data(), balloon)
    animate(balloon, "location", lambda time: polar(radius, phase + 0.04 * wave(time), height + 0.7 * wave(time + phase)))
    animate(balloon, "rotation_euler", lambda time: (0, 0, TURN * time))


def free_bird(number: int, feathers: list[Any]) -> None:
    mesh = Mesh()
    for side in (-1, 1):
        mesh.face(feathers[0], [(0, 0.26, 0), (0, -0.22, 0), (side * 0.34, 0.1, 0.08)])
        mesh.face(feathers[1], [(side * 0.34, 0.1, 0.08), (side * 0.2, -0.08, 0.05), (side * 0.72, -0.14, 0.02)])
    bird = thing(f"bird {number}", mesh.data())
    lead = 0.045 * number
    animate(bird, "location", lambda time: polar(5 + number % 2 * 0.7, 2 * time + lead, 3 + 0.3 * number + 0.5 * wave(3 * time)))
    animate(bird, "rotation_euler", lambda time: (0, -0.45, TURN * (2 * time + lead)))
    morph(bird, lambda place: (0, 0, 0.7 * place.x**2), lambda time: wave(18 * time + 0.3 * number))


def build() -> None:
    start(30, tm_skybox="sky.png", tm_ambient="#a8a4d0")
    image("sky", pictures.sky(), WORK)
    shadows = [(0.0, 0.0, 1.25, 3.6)] + [(x, y, 0.55 * size, 1.5 * size) for x, y, size in TREES]
    top = material("meadow", texture=image("meadow", pictures.meadow(shadows), WORK))
    rock = material("cliff", texture=image("cliff", pictures.cliff(), WORK))
    top["tm_filler"] = rock["tm_filler"] = "affine"
    island = thing("island", land(12, top, rock, 1))
    animate(island, "location", lambda time: (0, 0, 0.15 * wave(3 * time)))
    build_mill(island)
    plant_trees(island)
    launch_balloon("red", 0xF04030, 0.47, 7.5, 3.6)
    launch_balloon("blue", 0x2888E0, 0.0, 8, -1.2)
    feathers = [material("feathers"), material("wing tips", 0xD8DCE8)]
    for number in range(4):
        free_bird(number, feathers)
    fall = thing("waterfall", None, island, (3.8, -1.6, -0.05), tm_particles=40, tm_life=3.2, tm_size=0.55,
                 tm_speed=0.5, tm_spread=0.08, tm_gravity=1.5, tm_turbulence=0.25, tm_color="#c8e8ff",
                 tm_blend="mix", tm_radius=0.14)
    fall.rotation_euler = (0.3, TURN / 4, -0.4)
    thing("petals", None, island, (0, 0, 1.6), tm_particles=120, tm_cluster=5, tm_life=6, tm_size=0.11,
          tm_radius=3.4, tm_speed=0.2, tm_turbulence=0.7, tm_eddy=2, tm_color="#ffe0b0")

    # The light stands higher than the painted sun, so that the meadow is bright.
    aim(sun((1, 0.93, 0.8)), lambda time: (0.62, 0.3, 0.75), lambda time: (0, 0, 0))
    aim(camera(28), lambda time: polar(15 + 2.5 * wave(2 * time + 0.3), 0.6 + time, 3.6 + 1.7 * wave(2 * time + 0.85)),
        lambda time: (0, 0, 1.1 - 0.7 * wave(2 * time + 0.3)))
    export(f"{WORK}/island.glb")


build()
