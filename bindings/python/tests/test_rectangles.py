"""The game's own rects and groups."""

from types import SimpleNamespace

import pygame
import pytest

import graze2d as graze

FORMS = [
    pygame.Rect,
    lambda x, y, width, height: SimpleNamespace(x=x, y=y, width=width, height=height),
    lambda x, y, width, height: {"x": x, "y": y, "width": width, "height": height},
    *([pygame.FRect] if hasattr(pygame, "FRect") else []),
]


@pytest.fixture(params=FORMS)
def scene(request):
    make = request.param
    return make(8, 1, 4, 4), [make(0, 0, 10, 10), make(30, 0, 10, 10), make(12, 0, 10, 10)]


def test_one_rect_is_a_shape_and_a_set_of_one(scene):
    hero, crates = scene
    assert [graze.overlaps(hero, crate) for crate in crates] == [True, False, False]
    assert graze.contact(hero, crates[0]).push == (2, 0)
    assert graze.bounds(hero) == (8, 1, 12, 5)
    assert graze.pairs(crates, hero).tolist() == [[0, 0]]
    assert graze.raycast((0, 2), (16, 0), hero).t == 0.5
    assert graze.move_and_slide(crates[2], (-5, 0), hero).travel == (0, 0)


def test_a_list_of_rects_is_shapes_and_targets(scene):
    hero, crates = scene
    assert graze.pairs([*crates, hero]).tolist() == [[0, 3]]
    assert graze.pairs([hero, hero], []).tolist() == []
    refitted = graze.index([])
    refitted.refit(crates)
    for targets in crates, (*crates,), graze.index(crates), refitted, graze.level([crates]):
        assert graze.query(graze.circle(26, 5, 5), targets).tolist() == [1, 2]
    assert graze.proxy([hero]).boxes().tolist() == [[8, 1, 12, 5]]


@pytest.mark.parametrize("make", FORMS)
def test_any_number_of_rects_are_one_group_of_solids(make):
    floor = [make(10 * i, -10, 10, 10) for i in range(50)]
    for solids, group in (floor, 0), ([make(0, 99, 1, 1), floor], 1), (graze.Solids(floor), 0):
        move = graze.move_and_slide(make(403, 1, 4, 4), (0, -5), solids)
        assert (move.travel.y, move.floor_group, move.floor_index) == (-1, group, 40)


def test_fractions_are_kept():
    assert graze.pairs([FORMS[1](0, 0, 1.5, 1), FORMS[2](1.25, 0, 1, 1)]).tolist() == [[0, 1]]


def test_a_rect_that_lacks_a_number_is_named():
    good = pygame.Rect(0, 0, 1, 1)
    with pytest.raises(TypeError, match=r"a\[1\] is None"):
        graze.pairs([good, None])
    with pytest.raises(TypeError, match=r"a\[1\].height is '4'"):
        graze.pairs([good, FORMS[1](0, 0, 1, "4")])
    with pytest.raises(TypeError, match="a width and a height"):
        graze.bounds({"x": 0, "width": 1})


def test_a_column_follows_a_group():
    group = pygame.sprite.Group()
    balls = graze.circles(graze.column(group, "rect.x"), 0, 2)
    for x in 0, 50, 3:
        pygame.sprite.Sprite(group).rect = pygame.Rect(x, 0, 1, 1)
    assert graze.pairs(balls).tolist() == [[0, 2]]
    group.sprites()[1].kill()
    assert graze.pairs(balls).tolist() == [[0, 1]]
    assert graze.bounds(balls[1]) == graze.bounds(balls[1:]) == (1, -2, 5, 2)
