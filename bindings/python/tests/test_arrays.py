"""How the game's numbers get in, and results get out."""

import array
import gc
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from typing import Any

import numpy as np
import pytest

import graze2d as graze

# With radius 3, the first two overlap, and the last two only touch.
XS = [0, 5, 20, 26]


def in_packed_records(values: Any) -> Any:
    records = np.zeros(len(values), [("alive", "u1"), ("x", "f4")])
    records["x"] = values
    return records["x"]


def in_rows(values: Any) -> Any:
    return np.column_stack([values, values]).astype(np.float32)[:, 1]


def read_only(values: Any) -> Any:
    return np.frombuffer(np.float32(values).tobytes(), np.float32)


COLUMNS = {
    "list": XS,
    "tuple": tuple(XS),
    "float64": np.float64(XS),
    "int16": np.int16(XS),
    "big-endian": np.array(XS, ">f4"),
    "backwards": np.float32(XS[::-1])[::-1],
    "rows": in_rows(XS),
    "unaligned": in_packed_records(XS),
    "read-only": read_only(XS),
    "array": array.array("f", XS),
    "objects": graze.column([SimpleNamespace(at=SimpleNamespace(x=x)) for x in XS], "at.x"),
    "function": graze.column(range(4), XS.__getitem__),
}


@pytest.mark.parametrize("form", COLUMNS)
def test_any_numbers_are_a_column(form: str) -> None:
    for y in 0, np.float32(1), np.array(2), np.broadcast_to(np.float32(1), 4):
        shapes = graze.circles(COLUMNS[form], y, 3)
        pairs = graze.pairs(shapes)
        assert (pairs.dtype, pairs.tolist()) == (np.uint32, [[0, 1]])
        assert graze.query(shapes[-1], shapes[1:]).tolist() == [2]


def test_an_unaligned_angle_turns() -> None:
    bars = graze.outlines(graze.box(10, 1), 0, 0, 0, angle=in_packed_records([0, np.pi / 2]))
    assert graze.query(graze.circle(0, 4, 1), bars).tolist() == [1]


@pytest.mark.parametrize(
    ("form", "copied"),
    [
        (np.float32, False),
        (in_rows, False),
        (in_packed_records, False),
        (read_only, False),
        (np.float64, True),
    ],
)
def test_float32_is_read_in_place(form: Any, copied: bool) -> None:
    x = form(np.arange(1_000_000))
    tracemalloc.start()
    assert graze.count(graze.circle(9, 0, 1), graze.circles(x, 0, 0.5)) == 3
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (peak > 1_000_000) == copied


@pytest.mark.parametrize("form", [np.float32, np.float64, list])
def test_shapes_follow_their_arrays_and_an_index_does_not(form: Any) -> None:
    x = form(XS)
    shapes = graze.circles(x, 0, 3)
    index, last = graze.index(shapes), shapes[3]
    x[3] = 1
    probe = graze.circle(26, 0, 1)
    assert (graze.first(probe, shapes), graze.first(probe, index)) == (None, 3)
    assert graze.overlaps(probe, last)
    index.build(shapes[1:])
    assert (len(index), graze.first(graze.circle(0, 0, 1), index)) == (3, 2)


def test_no_shapes_give_no_results() -> None:
    for nothing in graze.circles([], [], 1).with_layers([]), graze.circle(0, 0, 1)[:0]:
        assert graze.pairs(nothing).shape == graze.separate(nothing).shape == (0, 2)
        assert graze.contacts(nothing, nothing, []).depth.shape == (0,)
        assert graze.nearest_each([], [], nothing, k=3).index.shape == (0, 3)
        assert graze.nearest((0, 0), graze.index(nothing)) is None


def test_layer_bits_may_have_either_sign() -> None:
    shapes = graze.circles([0, 0, 0], 0, 1).with_layers([-(2**31), 2**31, 1])
    assert graze.query(graze.circle(0, 0, 1), shapes, mask=~1).tolist() == [0, 1]


def test_nothing_is_freed_under_a_view() -> None:
    table = [graze.box(2, 2)]
    shapes = graze.outlines(table, 0, np.float32([0, 1, 9])[:], 0)
    pairs = graze.pairs(shapes)
    table.clear()
    gc.collect()
    others = graze.pairs(graze.outlines(graze.box(99, 99), 0, np.float32([7, 7, 7]), 0))
    assert len(others) == 3
    assert pairs.tolist() == graze.pairs(shapes).tolist() == [[0, 1]]

    x = array.array("f", XS)
    shapes = graze.circles(x, 0, 3)
    with pytest.raises(BufferError):
        x.append(1)


def test_out_takes_the_result_in_place() -> None:
    out = np.full((3, 2), 7, np.uint32)
    pairs = graze.pairs(graze.circles(XS, 0, 3), out=out)
    assert (pairs.base is out, len(pairs), out.tolist()) == (True, 1, [[0, 1], [7, 7], [7, 7]])

    wall = graze.rect(2, -1, 3, 1)
    earlier = graze.raycast_each(0, [9, 9], 8, 0, wall)
    assert graze.raycast_each(0, [0, 9], 8, 0, wall, out=earlier).t is earlier.t
    assert (earlier.index.tolist(), earlier.t.tolist()) == ([0, -1], [0.25, 1])

    near = graze.nearest_each([0], 0, wall, k=2)
    graze.nearest_each([7], 0, wall, k=2, out=near)
    assert near.distance.tolist() == [[4, np.inf]]


def test_a_refused_out_is_left_as_it_was() -> None:
    wall = graze.rect(2, -1, 3, 1)
    out = graze.raycast_each(0, [9, 9], 8, 0, wall)
    out.travel = out.travel[:1]
    with pytest.raises(ValueError, match=r"out\.travel has room for 1, but the result needs 2"):
        graze.raycast_each(0, [0, 0], 8, 0, wall, out=out)
    assert out.index.tolist() == [-1, -1]


def test_a_long_call_lets_other_threads_run() -> None:
    shapes = graze.circles(np.arange(200_000, dtype=np.float32), 0, 0.75)
    go, ran = threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: go.wait() and ran.set())
    before = sys.getswitchinterval()
    # Now the other thread can run only while this one gives the GIL up.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        go.set()
        for _ in range(1000):
            graze.pairs(shapes)
            if ran.is_set():
                break
        assert ran.is_set()
    finally:
        sys.setswitchinterval(before)
        thread.join()


def test_threads_share_an_index_and_a_tracker() -> None:
    row = np.arange(5000, dtype=np.float32)
    shapes = graze.circles(row, 0, 0.75)
    index, tracker = graze.index(shapes), graze.tracker()

    def frame(number: int) -> None:
        count = 2000 + number
        pairs = graze.pairs(shapes[:count])
        assert np.array_equal(pairs, np.column_stack([row[: count - 1], row[1:count]]))
        index.build(shapes)
        assert graze.count_each(shapes, index).sum() == 3 * len(row) - 2
        tracker.update(pairs, np.arange(count))
        assert (np.diff(tracker.stayed()) == 1).all()
        with pytest.raises(ValueError, match="max_pairs"):
            graze.pairs(shapes, max_pairs=9)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(frame, range(200)))


def test_an_infinite_k_gives_every_target() -> None:
    targets = graze.circles([9, 0, 4], 0, 1)
    assert [near.index for near in graze.k_nearest((0, 0), targets, np.inf)] == [1, 2, 0]
    found = graze.nearest_each([0, 9], 0, targets, k=np.inf, range=5)
    assert found.index.tolist() == [[1, 2, -1], [0, 2, -1]]
