"""graze2d.pygame against pygame itself."""

import importlib
import inspect
import itertools
import random
from collections.abc import Callable
from typing import Any

import pygame
import pytest
from pygame.sprite import Group, Sprite

import graze2d.pygame

BOTH = graze2d.pygame, pygame.sprite
KILLS = [*itertools.product([False, True], repeat=2)]


class Thing(Sprite):
    def __init__(self, name: object, rect: Any) -> None:
        super().__init__()
        self.name, self.rect = name, rect


class Splitter(Thing):
    def kill(self) -> None:
        for group in self.groups():
            group.add(Thing((self.name, "shard"), self.rect.move(2, 0)))
        super().kill()


class Generous(pygame.Rect):
    def colliderect(self, other: Any) -> bool:
        return bool(pygame.Rect(self).inflate(4, 4).colliderect(other))


class Pushing(Group):
    def remove_internal(self, sprite: Any) -> None:
        super().remove_internal(sprite)
        for other in self:
            other.rect.x += 1


def groups(seed: int, make: Callable[..., Thing] = Thing, kind: type = Group) -> tuple[Any, Any]:
    """So small a field that many touch. Sizes may be 0 or negative, and a sprite in both groups."""
    draw = random.Random(seed).randint
    a, b = kind(), kind()
    side = draw(4, 40)
    for name in range(draw(0, 12) ** 2):
        rect = pygame.Rect(draw(-side, side), draw(-side, side), draw(-4, 8), draw(-4, 8))
        make(name, rect).add([[a], [a], [b], [b], [a, b]][draw(0, 4)])
    return a, b


def names(sprites: Any) -> list[object]:
    return [sprite.name for sprite in sprites]


def outcome(module: Any, a: Any, b: Any, kills: tuple[bool, bool], *collided: Any) -> object:
    first = [names(module.spritecollide(one, b, kills[1], *collided)) for one in [*a][:2]]
    found = module.groupcollide(a, b, *kills, *collided)
    return first, [(one.name, names(hits)) for one, hits in found.items()], names(a), names(b)


@pytest.mark.parametrize("kills", KILLS)
@pytest.mark.parametrize("kind", [Group, pygame.sprite.LayeredUpdates, pygame.sprite.RenderUpdates])
def test_plain_groups_need_no_help(kills: Any, kind: type, monkeypatch: pytest.MonkeyPatch) -> None:
    expected = [outcome(pygame.sprite, *groups(seed, kind=kind), kills) for seed in range(300)]
    assert sum(len(found) for _, found, *_ in expected) > 1000
    monkeypatch.setattr(graze2d.pygame, "_FEW", 0)
    monkeypatch.delattr(pygame.sprite, "groupcollide")
    monkeypatch.delattr(pygame.sprite, "spritecollide")
    for seed, wanted in enumerate(expected):
        assert outcome(graze2d.pygame, *groups(seed, kind=kind), kills) == wanted


ODD: dict[str, Callable[[int], tuple[Any, Any]]] = {
    "one group": lambda seed: groups(seed)[:1] * 2,
    "own kill": lambda seed: groups(seed, Splitter),
    "own group": lambda seed: groups(seed, kind=Pushing),
    "own rect": lambda seed: groups(seed, lambda name, rect: Thing(name, Generous(rect))),
    "far away": lambda seed: groups(seed, lambda name, rect: Thing(name, rect.move(2**26, 0))),
    "at the edge": lambda seed: groups(seed, lambda name, r: Thing(name, r.move(0, 2**24 - 20))),
}


@pytest.mark.parametrize("kills", KILLS)
@pytest.mark.parametrize("case", ODD)
def test_odd_groups(case: str, kills: Any) -> None:
    for seed in range(40):
        ours, theirs = (outcome(module, *ODD[case](seed), kills) for module in BOTH)
        assert ours == theirs


@pytest.mark.parametrize("form", [list, iter])
@pytest.mark.parametrize("dokilla", [False, True])
def test_other_collections(form: Any, dokilla: bool) -> None:
    for seed in range(40):
        ours, theirs = (
            outcome(module, a, form(b), (dokilla, False))
            for module in BOTH
            for a, b in [groups(seed)]
        )
        assert ours == theirs


@pytest.mark.parametrize("kills", KILLS)
def test_a_pygame_that_kills_after_its_loop(kills: Any) -> None:
    def as_in_pygame_ce(a: Any, b: Any, dokilla: bool, dokillb: bool) -> Any:
        searched = ((one, pygame.sprite.spritecollide(one, b, dokillb)) for one in a)
        found = {one: hits for one, hits in searched if hits}
        for one in found if dokilla else ():
            one.kill()
        return found

    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(pygame.sprite, "groupcollide", as_in_pygame_ce)
            importlib.reload(graze2d.pygame)
            for seed in range(100):
                ours, theirs = (outcome(module, *groups(seed), kills) for module in BOTH)
                assert ours == theirs
    finally:
        importlib.reload(graze2d.pygame)


def dressed(name: int, rect: pygame.Rect) -> Thing:
    """Masks, images and radii are missing, or smaller or larger than the rect."""
    draw = random.Random(name).randint
    thing = Thing(name, rect)
    size = draw(0, 16), draw(0, 16)
    thing.image = pygame.Surface(size, pygame.SRCALPHA)
    thing.image.fill("red", (draw(0, 9), draw(0, 9), 9, 9))
    if draw(0, 2):
        thing.mask = pygame.mask.from_surface(pygame.transform.rotate(thing.image, 30))
    if draw(0, 1):
        thing.radius = draw(-8, 24) / 2
    return thing


TESTS = {
    "rect": pygame.sprite.collide_rect,
    "mask": pygame.sprite.collide_mask,
    "circle": pygame.sprite.collide_circle,
    **{f"rect {r}": pygame.sprite.collide_rect_ratio(r) for r in (0.4, 3, -2.5)},
    **{f"circle {r}": pygame.sprite.collide_circle_ratio(r) for r in (0.4, 3, -2.5)},
}


def played(module: Any, seed: int, kills: Any, test: Any) -> object:
    """With the radii, which pygame stores on the sprites that it tests."""
    a, b = groups(seed, dressed)
    everyone = [*a, *b]
    found = outcome(module, a, b, kills, test)
    return found, [getattr(one, "radius", None) for one in everyone]


@pytest.mark.parametrize("kills", KILLS)
@pytest.mark.parametrize("test", TESTS)
def test_pygames_tests_need_no_help(test: str, kills: Any, monkeypatch: pytest.MonkeyPatch) -> None:
    expected = [played(pygame.sprite, seed, kills, TESTS[test]) for seed in range(60)]
    assert sum(len(found) for (_, found, *_), _ in expected) > 60
    monkeypatch.setattr(graze2d.pygame, "_FEW_FOR_A_TEST", 0)
    monkeypatch.delattr(pygame.sprite, "groupcollide")
    monkeypatch.delattr(pygame.sprite, "spritecollide")
    for seed, wanted in enumerate(expected):
        assert played(graze2d.pygame, seed, kills, TESTS[test]) == wanted


@pytest.mark.parametrize("radius", [float("inf"), float("nan"), 1e9])
def test_a_radius_past_all_bounds(radius: float) -> None:
    a, b = groups(0, dressed)
    a.sprites()[0].radius = radius
    ours, theirs = (outcome(module, a, b, (False, False), TESTS["circle"]) for module in BOTH)
    assert ours == theirs


def test_a_mask_that_is_none_fails_as_in_pygame() -> None:
    a, b = groups(0, dressed)
    a.sprites()[0].mask = None
    with pytest.raises(AttributeError, match="overlap"):
        graze2d.pygame.groupcollide(a, b, False, False, TESTS["mask"])


def test_a_function_of_the_games_decides() -> None:
    def in_line(a: Thing, b: Thing) -> bool:
        return bool(a.rect.x == b.rect.x)

    ours, theirs = (outcome(module, *groups(0), (False, True), in_line) for module in BOTH)
    assert ours == theirs != outcome(pygame.sprite, *groups(0), (False, True))


def test_large_groups() -> None:
    draw = random.Random(1).randint
    a, b = (
        Group(Thing(i, pygame.Rect(draw(0, 999), draw(0, 999), 9, 9)) for i in range(count))
        for count in (5000, 200)
    )
    ours, theirs = (outcome(module, a, b, (False, False)) for module in BOTH)
    assert ours == theirs


def test_a_sprite_with_no_rect_fails_as_in_pygame() -> None:
    with pytest.raises(AttributeError, match="rect"):
        graze2d.pygame.spritecollide(Thing(0, pygame.Rect(0, 0, 1, 1)), Group(Sprite()), False)


@pytest.mark.parametrize("name", graze2d.pygame.__all__)
def test_the_signatures_are_pygames(name: str) -> None:
    ours, theirs = (
        [(p.name, p.kind, p.default) for p in inspect.signature(call).parameters.values()]
        for call in (getattr(module, name) for module in BOTH)
    )
    assert ours == theirs
