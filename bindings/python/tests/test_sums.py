"""A push or a travel that is added to an ordinary number leaves the shape clear."""

import numpy as np
import pytest

import graze2d as graze

ELL = graze.proxy([(0, 0, 3.3, 9.1), (0, 0, 8.7, 2.2)])
WEDGE = graze.polygon([(0, 0), (9.3, 1), (4, 7.7)])
KINDS = {
    "circles": lambda x, y: graze.circles(x, y, 4.3),
    "rects": lambda x, y: graze.rects(x, y, x + 6.1, y + 7.3),
    "rects_xywh": lambda x, y: graze.rects_xywh(x, y, 6.1, 7.3),
    "rects_centered": lambda x, y: graze.rects_centered(x, y, 3.1, 4.7),
    "capsules": lambda x, y: graze.capsules(x, y, x + 2.1, y + 5.3, 2.2),
    "proxies": lambda x, y: graze.proxies(ELL, 0, x, y),
    "outlines": lambda x, y: graze.outlines(WEDGE, 0, x, y, angle=0.7),
}
COUNT = 300


def check(make, at, moves, solids):
    assert np.any(moves, axis=1).sum() > COUNT / 4
    assert not graze.any_each(make(*(at + moves).T), solids).any()


@pytest.mark.parametrize("origin", [0, 300, 70_000])
@pytest.mark.parametrize("kind", KINDS)
def test_pushed_shapes_are_clear(kind, origin):
    make = KINDS[kind]
    at = origin + np.random.default_rng(1).uniform(-6, 6, (COUNT, 2))
    for other in (one(origin, origin) for one in KINDS.values()):
        found = [graze.contact(make(x, y), other) for x, y in at.tolist()]
        check(make, at, [contact.push if contact else (0, 0) for contact in found], other)
        pairs = [(i, 0) for i in range(COUNT)]
        check(make, at, graze.contacts(make(*at.T), other, pairs).push, other)


@pytest.mark.parametrize("origin", [0, 300, 70_000])
@pytest.mark.parametrize("kind", KINDS)
def test_shapes_that_travel_into_a_corner_are_clear(kind, origin):
    make = KINDS[kind]
    at = origin + np.random.default_rng(2).uniform(16, 24, (COUNT, 2))
    corner = graze.rects_xywh(origin - 9, origin - 9, [9, 99], [99, 9])
    for one in graze.sweep, graze.move_and_slide:
        check(make, at, [one(make(*p), (-40, -40), corner).travel for p in at.tolist()], corner)
    for each in graze.sweep_each, graze.move_and_slide_each, graze.travel_each:
        check(make, at, each(make(*at.T), -40, -40, corner).travel, corner)
