from collections.abc import Callable

import numpy as np
import pytest

import graze2d as graze

two = graze.circles([0, 1], 0, 1)
one = graze.circle(0, 0, 1)
room = np.zeros((4, 2), np.uint32)

WRONG_VALUES: dict[str, Callable[[], object]] = {
    "y has length 1, but x has 2": lambda: graze.circles([0, 1], [0], 1),
    r"x has the shape \(4, 2\)": lambda: graze.circles(room, 0, 1),
    "x is no array of numbers": lambda: graze.pairs(graze.circles([0, [1]], 0, 1)),
    "radius is too large": lambda: graze.pairs(graze.circle(0, 0, 10**400)),
    "layers has 0.5": lambda: graze.pairs(two.with_layers([1, 0.5])),
    "layers has 4294967296": lambda: graze.pairs(two.with_layers([1, 2**32])),
    "masks has length 1": lambda: graze.pairs(two, masks=[1]),
    "masks_b is given, but b is not": lambda: graze.pairs(two, masks_b=1),
    "more pairs than max_pairs": lambda: graze.pairs(two, max_pairs=0),
    "out is not contiguous": lambda: graze.pairs(two, out=room[::2]),
    "out is read-only": lambda: graze.pairs(two, out=np.broadcast_to(room, (4, 2))),
    r"out must have the shape \(n, 2\)": lambda: graze.pairs(two, out=room.ravel()),
    "second view is 2": lambda: graze.contacts(two, two, [(0, 2)]),
    r"pairs has the shape \(2, 4\)": lambda: graze.contacts(two, two, room.T),
    "delta_x has length 3": lambda: graze.sweep_each(two, [1, 2, 3], 0, one),
    "a must be one shape, but is 2": lambda: graze.overlaps(two, one),
    "k must be at least 1": lambda: graze.nearest_each([0], 0, two, k=0),
    "crosses itself": lambda: graze.polygon([0, 0, 4, 4, 4, 0, 0, 4]),
    "must be rows, or have columns": lambda: graze.tile_map([1, 1], tile_size=1),
    r"must have \(n, 2\)": lambda: graze.tile_map([1, 1, 1], columns=2, tile_size=1),
    "index is 1": lambda: graze.tile_map([[1]], tile_size=1).set(1, 0),
    "step_height": lambda: graze.move_and_slide(one, (0, 0), two, step_height=-1),
    r"image has the shape \(2, 2, 3\)": lambda: graze.bake(np.ones((2, 2, 3), np.uint8)),
    "alpha is from 0 to 255": lambda: graze.bake([[256]]),
    "method is 'fast'": lambda: graze.bake([[1]], method="fast"),
    "into the ids is 5": lambda: graze.tracker().update([(0, 5)], [1, 2]),
    "this machine has scalar": lambda: graze.set_backend("mmx"),
}

WRONG_TYPES: dict[str, Callable[[], object]] = {
    "radius is None": lambda: graze.circles([0], [0], None),
    "x is '12'": lambda: graze.circles("12", 0, 1),
    "x has items of dtype object": lambda: graze.pairs(graze.circles([0, None], 0, 1)),
    "x has items of dtype complex": lambda: graze.circles(np.ones(2, complex), 0, 1),
    "in place of numbers": lambda: graze.sweep_each(two, two, 0, one),
    "a is of type ndarray": lambda: graze.pairs(room),
    "use query_each": lambda: graze.pairs(two, graze.index(two)),
    "out has dtype int64, but must have uint32": lambda: graze.pairs(two, out=np.int64(room)),
    "out has dtype >u4": lambda: graze.pairs(two, out=room.astype(">u4")),
    "out is of type list": lambda: graze.pairs(two, out=[]),
    "must be of type Hits": lambda: graze.raycast_each(0, 0, 1, 1, two, out=room),
    "must be given together": lambda: graze.swept_pairs(two, 1, 1, two),
    "end in _each": lambda: graze.query(one, two, skip="self"),
    "origin is 3": lambda: graze.raycast(3, (1, 1), two),
    "targets is None": lambda: graze.any(one, None),
    "k is 1.5": lambda: graze.k_nearest((0, 0), two, 1.5),
    "both cos and sin": lambda: graze.box(1, 1).at(0, 0, cos=1),
    r"table\[0\] is of type Outline": lambda: graze.proxies([graze.box(1, 1)], 0, 0, 0),
    "image has dtype float64": lambda: graze.bake([[0.5]]),
}


@pytest.mark.parametrize("cause", [*WRONG_VALUES, *WRONG_TYPES])
def test_misuse_names_its_cause(cause: str) -> None:
    with pytest.raises(ValueError if cause in WRONG_VALUES else TypeError, match=cause):
        (WRONG_VALUES | WRONG_TYPES)[cause]()
    assert graze.pairs(two).tolist() == [[0, 1]]


def test_shapes_end_like_a_list() -> None:
    assert [graze.distance(shape, (5, 0)) for shape in two] == [4, 3]
