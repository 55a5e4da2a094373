"""Asks what tests/bindings/answers.cpp asks of the C++ API."""

import dataclasses
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import graze2d as graze

NATIVE = {
    name: np.array(numbers.split(), np.float64)
    for line in Path(os.environ["GRAZE_ANSWERS"]).read_text().splitlines()
    for name, numbers in [line.split(":")]
}


def inputs(names: str, dtype: type) -> list[Any]:
    return [NATIVE[f"input {name}"].astype(dtype) for name in names.split()]


x, y, width, height, right, top = inputs("x y width height right top", np.float32)
dx, dy, angle, cos, sin = inputs("dx dy angle cos sin", np.float32)
which, layers, masks, ids, cells = inputs("which layers masks ids cells", np.uint32)
image = inputs("alpha", np.uint8)[0].reshape(10, 12)


def flat(value: Any) -> list[float]:
    """A result's numbers, record by record."""
    if dataclasses.is_dataclass(value):
        fields = [*vars(value).values()]
        if isinstance(fields[0], np.ndarray):
            return flat(np.column_stack(fields))
        return flat([-1 if field is None else field for field in fields])
    if isinstance(value, list | tuple):
        return [number for item in value for number in flat(item)]
    return [] if value is None else np.ravel(value).tolist()


def same(name: str, *values: Any) -> None:
    bits = np.array(flat(values), np.float64).view(np.uint64)
    np.testing.assert_array_equal(bits, NATIVE[name].view(np.uint64), name)


sprite = graze.bake(image, max_boxes=5, alpha_threshold=40)
ell = graze.proxy([(0, 0, 1, 4), (1, 3, 5, 4)])
proxies = [sprite.scaled(0.7).translated(-2, -3), sprite.flipped_x(), ell.flipped_y()]
outlines = [
    graze.polygon([(0, 0), (8, 0), (3, 3), (0, 8)], 0.25),
    graze.chain([0, 0, 4, 2, 8, 0], 0.5),
    graze.join([graze.box(7, 2), proxies[2].outline()]),
]
tiles = graze.tile_map(
    cells,
    columns=16,
    tile_size=(8, 7),
    origin=(-4, 2),
    layers=[0, 1, 2, 3],
    outlines=outlines,
    tiled_flips=True,
)
KINDS = {
    "rects": graze.rects(x, y, right, top),
    "rects_xywh": graze.rects_xywh(x, y, width, height),
    "rects_centered": graze.rects_centered(x, y, width, height),
    "circles": graze.circles(x, y, width),
    "capsules": graze.capsules(x, y, right, top, 1.5),
    "proxies": graze.proxies(proxies, which, x, y),
    "by angle": graze.outlines(outlines, which, x, y, angle=angle, scale_x=-1, scale_y=0.75),
    "by rotation": graze.outlines(outlines, which, x, y, cos=sin, sin=cos),
}


@pytest.fixture(autouse=True, params=graze.available_backends())
def backend(request: pytest.FixtureRequest) -> Iterator[None]:
    before = graze.active_backend()
    graze.set_backend(request.param)
    assert graze.active_backend() == request.param
    yield
    graze.set_backend(before)


def test_baking() -> None:
    solid = graze.solid_texels(image, 40)
    turned = [proxy.boxes() for proxy in graze.bake_rotations(image, 3, (6, 4), method="bands")]
    same(
        "bake",
        sprite.boxes(),
        sprite.bounds(),
        sprite.area(),
        solid,
        sprite.overshoot(solid),
        turned,
    )


def test_traces_regions_and_joins() -> None:
    traced = graze.trace(image, max_points=9, alpha_threshold=40)
    frame = graze.region([[0, 0, 9, 0, 0, 9], [(1, 1), (3, 1), (1, 3)]])
    joined = graze.join([traced, graze.ellipse(3, 2).at(1, 2, cos=0, sin=1), frame.at(-5, 0)])
    same("outlines", graze.boundary(joined.at(0, 0)))


@pytest.mark.parametrize("kind", KINDS)
def test_pairs(kind: str) -> None:
    shapes = KINDS[kind].with_layers(layers)
    others = graze.circles(y, x, height).with_layers(masks)
    pairs = graze.pairs(shapes)
    capped = graze.pairs(shapes, sorted=False, max_partners=2, masks=masks)
    between = graze.pairs(shapes, others, masks=masks, masks_b=layers)
    same(f"{kind} pairs", pairs, capped, between)
    same(f"{kind} contacts", graze.contacts(shapes, others, between))
    same(f"{kind} separate", graze.separate(shapes, inverse_mass=width))
    same(f"{kind} overlaps_each", graze.overlaps_each(shapes, graze.circles(right, y, 1)))
    across = graze.swept_pairs(shapes, dx, dy, others, 3, dx, max_partners=1)
    same(f"{kind} swept_pairs", graze.swept_pairs(shapes, dx, dy), across)

    a, b = (shapes[i] for i in pairs[0])
    point = graze.contact_point(a, b)
    assert point is not None
    of_points = graze.contains(a, point), graze.distance(a, (-3, 7))
    same(f"{kind} one pair", graze.overlaps(a, b), graze.contact(a, b), point, of_points)

    blade, swing = graze.capsule(60, 70, 60, 150, 1), graze.Motion((1, 2), -3, (60, 70))
    hit = graze.time_of_impact(graze.circle(-30, 0, 9), graze.Motion((200, 9), 1), blade, swing)
    places = graze.manifolds(shapes, others, between, margin=0.5)
    same(f"{kind} turning pair", graze.bounds(a), graze.boundary(a), hit, places)

    tracker = graze.tracker()
    tracker.update(between, ids, which)
    early = tracker.entered()
    tracker.update(capped, ids)
    tracker.update(pairs, ids)
    same(f"{kind} events", early, tracker.entered(), tracker.stayed(), tracker.exited())


@pytest.mark.parametrize("among", ["view", "index", "tiles"])
@pytest.mark.parametrize("kind", KINDS)
def test_targets(kind: str, among: str) -> None:
    name = f"{kind} {among}"
    shapes = KINDS[kind].with_layers(layers)
    targets = {"view": shapes, "index": graze.index(shapes), "tiles": tiles}[among]
    one, each = {"skip": 7, "mask": 2}, {"skip": "self", "mask": 1}

    calls = graze.query, graze.any, graze.count, graze.first
    same(f"{name} query", [call(graze.circle(60, 50, 25), targets, **one) for call in calls])
    calls = graze.query_each, graze.any_each, graze.count_each, graze.first_each
    same(f"{name} query_each", [call(shapes, targets, **each) for call in calls])
    near = graze.nearest_each(x, y, targets, k=2, range=4, **each)
    five = graze.k_nearest((9, 70), targets, 5, range=30, **one)
    same(
        f"{name} nearest",
        graze.nearest((9, 70), targets),
        five,
        np.dstack([near.index, near.distance]),
    )

    start, delta, body = (-9, 11), (130, 90), shapes[7]
    hits = [call(body, delta, targets, **one) for call in (graze.sweep, graze.sweep_all)]
    same(f"{name} sweep", hits, graze.sweep_each(shapes, dx, dy, targets, **each))
    hits = [call(start, delta, targets, **one) for call in (graze.raycast, graze.raycast_all)]
    same(f"{name} raycast", hits, graze.raycast_each(x, y, dx, dy, targets, **each))
    sees = graze.visible(start, delta, targets, **one)
    same(f"{name} visible", sees, graze.visible_each(x, y, right, 60, targets, **each))

    some, swing = shapes[:30], graze.Motion(delta, 2, (-20, 9))
    same(
        f"{name} response",
        graze.contact(graze.circle(60, 50, 7), targets, **one),
        graze.closest(body, targets, range=30, **one),
        graze.closest_each(some, targets, range=2, **each),
        graze.query_point((x[3] + 0.5, y[3] + 0.5), targets),
        graze.manifolds_each(some, targets, margin=0.5, **each),
        graze.time_of_impact(graze.capsule(-20, 9, -9, 9, 1), swing, targets, **one),
    )
    turning = graze.Solids(graze.rects_xywh(y, x, 9, 1), turned=0.05, belt=width)
    ends = graze.move_and_slide_each(
        some, 1, -9, turning, up_direction=(0.1, 1), slide_on_ceiling=False
    )
    same(f"{name} turning", np.column_stack([*vars(ends).values()][:-6]))

    moving = graze.Solids(graze.rects_xywh(y, x, 9, 1), one_way=True, moved_x=0.5, moved_y=sin)
    groups = [graze.Solids(targets, **one), moving]
    same(f"{name} move", graze.move_and_slide(body, delta, groups, top_down=True))
    groups = [graze.Solids(targets, **each), moving]
    options = {"max_slope": 0.9, "step_height": 1, "snap_distance": 6, "corner_nudge": 1.5}
    moves = [
        graze.move_and_slide_each(
            shapes, dx, fall, groups, y_down=True, drop_through=drop, **options
        )
        for fall, drop in [(dy, False), (dy, True), (cos, False)]
    ]
    same(f"{name} moves", [np.column_stack([*vars(some).values()][:-4]) for some in moves])
