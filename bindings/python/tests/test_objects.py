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
        ('"version": 1', '"version": 2', "version is 2"),
        ("clear", "é", "'é' twice"),
        ("[1, 2, 4, 4]", "[1, 2, 4]", "boxes .* in the proxy 'é'"),
        ('"solid": 8', '"solid": "8"', "solid is '8'.* in the proxy 'é'"),
    ],
)
def test_a_faulty_proxies_file_is_refused(right: str, wrong: str, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        graze.read_proxies(FILE.replace(right, wrong).encode())
