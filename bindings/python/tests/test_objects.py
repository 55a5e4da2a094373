"""Tile maps, trackers, baking and the proxies file."""

import copy
import json
from pathlib import Path

import numpy as np
import pygame
import pytest

import graze2d as graze


def test_a_tile_map_has_its_own_cells() -> None:
    cells = np.int8([[0, 0], [1, -1], [0, 0]])
    level = graze.tile_map(cells, tile_size=16)
    everywhere = graze.rect(0, 0, 32, 48)
    cells[0] = 1
    assert graze.query(everywhere, level).tolist() == [2]
    level.set(1, 5)
    level.set(2, 0)
    assert graze.query(everywhere, level).tolist() == [1]
    assert (level.get(1), level.rows, level.columns) == (5, 3, 2)


def test_a_tile_that_is_larger_than_its_cell_flips_within_its_image() -> None:
    post = graze.polygon([(0, -35), (10, -35), (10, 35), (0, 35)])

    def post_at(x: float, sizes: list[tuple[int, ...]]) -> bool:
        level = graze.tile_map(
            [[0x80000001]], tile_size=35, outlines=[None, post], tiled_flips=True, image_sizes=sizes
        )
        return graze.query(graze.circle(x, -20, 1), level).tolist() == [0]

    assert [post_at(x, [(0, 0), (70, 70)]) for x in (65, 30)] == [True, False]
    assert [post_at(x, []) for x in (65, 30)] == [False, True]
    with pytest.raises(ValueError, match="image size of tile value 0"):
        post_at(65, [(70, -70)])
    with pytest.raises(ValueError, match="image_sizes has the shape"):
        post_at(65, [(70,)])


def test_a_pygame_rect_lands_on_a_tile() -> None:
    level = graze.tile_map([[0], [1]], tile_size=16)
    body = graze.rect_xywh(*pygame.Rect(2, 0, 4, 8))
    move = graze.move_and_slide(body, pygame.Vector2(3, 20), level, y_down=True)
    assert (move.travel.x, move.travel.y, move.on_floor) == (3, 8, True)
    assert move.hits == [graze.MoveHit(0, 1, graze.Vec2(0, -1))]


def test_a_polygon_takes_pygame_vectors() -> None:
    triangle = graze.polygon([pygame.Vector2(p) for p in [(0, 0), (4, 0), (0, 2)]]).at(10, 0)
    assert graze.contains(triangle, (12.5, 0.5))
    assert not graze.contains(triangle, (10.5, 2.5))


def test_copies_of_a_tracker_go_on_by_themselves() -> None:
    tracker = graze.tracker()
    tracker.update_hits(9, [0, 1], [30, 40, 50])
    copies = tracker.copy(), copy.copy(tracker), copy.deepcopy([tracker, graze.box(1, 1)])[0]
    tracker.update_hits(9, [1, 2], [30, 40, 50])
    events = tracker.entered(), tracker.stayed(), tracker.exited()
    assert np.concatenate(events).tolist() == [[9, 50], [9, 40], [9, 30]]
    for saved in copies:
        assert saved.entered().tolist() == [[9, 30], [9, 40]]


def test_every_form_of_an_image_gives_its_solid_texels() -> None:
    solid = np.zeros((4, 6), bool)
    solid[1:3, 2:5] = True
    rgba = np.dstack([np.full((4, 6, 3), 255), solid * 9]).astype(np.uint8)
    blended = pygame.Surface((6, 4), pygame.SRCALPHA)
    keyed, paletted = pygame.Surface((6, 4), depth=32), pygame.Surface((6, 4), depth=8)
    for surface in keyed, paletted:
        surface.set_colorkey("black")
    for surface in blended, keyed, paletted:
        surface.fill((255, 255, 255, 9), (2, 1, 3, 2))
    for image in (
        solid,
        (solid * 9).tolist(),
        np.asfortranarray(solid),
        rgba,
        blended,
        keyed,
        paletted,
        pygame.mask.from_surface(blended, 0),
    ):
        assert graze.bake(image).boxes().tolist() == [[2, 1, 5, 3]]
    assert graze.bake(blended.subsurface(1, 1, 3, 3)).bounds() == (1, 0, 3, 2)
    assert graze.solid_texels(blended, alpha_threshold=9) == 0
    assert graze.solid_texels(pygame.Surface((6, 4), depth=24)) == 24


ELL = {"name": "é", "width": 4.0, "height": 5, "solid": 8, "boxes": [[0, 0, 1, 4], [1, 2, 4, 4]]}
CLEAR = {"name": "clear", "width": 1, "height": 1, "solid": 0, "boxes": []}
FILE = json.dumps(
    {"format": "graze-proxies", "version": 1, "proxies": [ELL, CLEAR]}, ensure_ascii=False
)


def test_a_proxies_file_of_version_2_has_outlines() -> None:
    sprites = graze.read_proxies(Path(__file__).parents[3] / "tests/released/files/proxies-2.json")
    ring, clear = sprites["ring"], sprites["clear"]
    assert ring.proxy.boxes().tolist() == [[0, 0, 3, 3]]
    assert [graze.contains(ring.outline.at(0, 0), (x, 1.5)) for x in (0.5, 1.5)] == [True, False]
    assert graze.boundary(clear.outline.at(0, 0)) == []


def test_a_proxies_file_of_version_1_opens_whole() -> None:
    path = Path(__file__).parents[3] / "tests/released/files/proxies-1.json"
    ell = graze.read_proxies(path)["ell"]
    assert (ell.width, ell.height, ell.solid) == (4, 4, 8)
    assert ell.proxy.boxes().tolist() == [[0, 0, 1, 4], [1, 2, 4, 4]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_proxies_file_is_read(tmp_path: Path, encoding: str) -> None:
    path = tmp_path / "proxies.json"
    path.write_text(FILE, encoding)
    for form in path, str(path), path.read_bytes():
        sprites = graze.read_proxies(form)
        assert [*sprites] == ["é", "clear"]
        ell = sprites["é"]
        assert (ell.width, ell.height, ell.solid) == (4, 5, 8)
        assert ell.proxy.boxes().tolist() == ELL["boxes"]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("]}", "", "not JSON"),
        ("graze-proxies", "graze-scene", "format"),
        ('"version": 1', '"version": 3', "version is 3"),
        ("clear", "é", "'é' twice"),
        ("[1, 2, 4, 4]", "[1, 2, 4]", "boxes .* in the proxy 'é'"),
        ('"solid": 8', '"solid": "8"', "solid is '8'.* in the proxy 'é'"),
    ],
)
def test_a_faulty_proxies_file_is_refused(right: str, wrong: str, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        graze.read_proxies(FILE.replace(right, wrong).encode())


def test_a_refitted_index_finds_the_shapes_where_they_are_now() -> None:
    index = graze.index(graze.circles([0, 10, 20], 0, 1))
    for x, hits in [(1, [0, 2]), (30, [0]), (-1, [0, 2]), (40, [0])]:
        index.refit(graze.circles([0, 10, x], 0, 1))
        assert graze.query(graze.circle(0, 0, 1), index).tolist() == hits


def test_travel_each_gives_each_travel_and_its_flags() -> None:
    walls = graze.rects([5], -9, 6, 9)
    moves = graze.travel_each(graze.circles([0, -20], 0, 1), 10, 0, walls, top_down=True)
    assert moves.travel.tolist() == [[4, 0], [10, 0]]
    assert moves.on_wall_right.tolist() == [True, False]
    assert not moves.on_wall_left.any()


def test_a_result_adds_and_scales_as_a_vector() -> None:
    push = graze.contact(graze.rect(0, 0, 4, 9), graze.rect(3, 0, 9, 9)).push
    assert push == (-1, 0)
    assert push * 2 == 2 * push == push / 0.5 == push + push == (-2, 0)
    offset = 5, 7
    assert (push + offset, offset + push) == ((4, 7), (4, 7))
    assert (push - offset, offset - push, -push) == ((-6, -7), (6, 7), (1, 0))
    assert pygame.Vector2(offset) + push == push + pygame.Vector2(offset) == (4, 7)
    with pytest.raises(TypeError, match="the factor is of type Vec2"):
        push * push


def test_move_and_slide_each_gives_every_hit() -> None:
    walls = graze.rects([-50, 8], [-9, -9], [50, 9], [0, 50])
    bodies = graze.circles([-30, 0], [20, 2], 1)
    earlier = graze.move_and_slide_each(bodies, 0, 0, walls)
    for out in None, earlier:
        moves = graze.move_and_slide_each(bodies, 12, -4, walls, out=out)
        assert moves.hit_count.tolist() == [0, 2]
        assert moves.hit_groups.tolist() == [[-1] * 8, [0, 0] + [-1] * 6]
        assert moves.hit_indices.tolist() == [[-1] * 8, [0, 1] + [-1] * 6]
        assert moves.hit_normals[1, :3].tolist() == [[0, 1], [-1, 0], [0, 0]]


def test_a_shape_prints_as_what_it_is() -> None:
    assert repr(graze.circle(1, 2.5, 3)) == "circle(x=1, y=2.5, radius=3)"
    some = graze.circles(np.float32([1, 2]), 0, 3)
    assert repr(some[1]) == "circle(x=2.0, y=0, radius=3)"
    assert repr(some.with_layers(1)) == "circles(x=<2 numbers>, y=0, radius=3, layers=1)"
    turned = graze.box(1, 1).at(5, 6, angle=1)
    assert repr(turned) == "outline(x=5, y=6, scale_x=1.0, scale_y=1.0, angle=1)"
