"""Levels, with answers worked out on paper."""

from pathlib import Path

import pytest

import graze2d as graze

SAVED = Path(__file__).parents[3] / "tests/released/files"


def test_a_saved_level_is_walked_searched_and_read_back() -> None:
    level = graze.read_level(SAVED / "scene-3.json")
    start = level.source(level.find("class=start")[0])
    assert (start.name, start.layer, start.solid) == ('Zoë <"1">', "things", False)
    assert (start.position, start.properties) == ((24, 16), {"lives": "3"})

    move = graze.move_and_slide(graze.circle(80, 0, 2), (0, 20), level, y_down=True)
    assert move.travel.y == 6
    assert level.source(move.floor_index).one_way
    assert not graze.visible((80, 0), (80, 20), level)
    assert graze.visible((80, 0), (80, 20), level, mask=level.SOLID)
    assert graze.any(graze.circle(8, 8, 1), level.select(["class=ladder"]))

    cell = level.cell_at("ground", (20, 20))
    assert (level.source(cell).column, level.source(cell).row) == (1, 1)
    assert len(level.boundary(cell)) == 4
    level.set_tile(cell, 0)
    assert not graze.any(graze.circle(24, 24, 1), level)
    assert level.cell_at("sky", (20, 20)) is None


def test_a_tile_changes_in_place_unless_a_call_holds_the_level() -> None:
    level = graze.read_level((SAVED / "scene-3.json").read_text("utf-8").encode("utf-16"))
    cell = level.cell_at("ground", (20, 20))
    before = id(level._handle)
    level.set_tile(cell, 0)
    assert id(level._handle) == before
    held = graze.Level(level._handle)
    level.set_tile(cell, 1)
    assert (held.source(cell).tile, level.source(cell).tile) == (0, 1)


def test_a_game_puts_a_level_together_and_older_scenes_open_as_levels() -> None:
    tiles = graze.tile_map([[1, 0]], tile_size=8)
    level = graze.level([tiles, graze.LevelPart(graze.rect_xywh(8, 0, 8, 8), layer="boxes")])
    assert (len(level), level.source(0).layer) == (3, "boxes")
    assert not graze.visible((8, -5), (8, 15), level)
    for name in "scene-1.json", "scene-2.json":
        assert len(graze.read_level(SAVED / name)) > 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"<map/>", "graze level -o"),
        (b'{"layers": []}', "graze level -o"),
        (b'{"format": "graze-scene", "version": 4}', "4 is newer"),
        (b'{"format": "graze-scene", "version": 3, "objects": [{"rect": [1]}]}', r"\[0\].rect"),
        (b'{"format": "graze-scene", "a": ' + b"[" * 99 + b"]" * 99 + b"}", "nested deeper"),
    ],
)
def test_a_level_that_cannot_be_read_says_why(text: bytes, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        graze.read_level(text)
