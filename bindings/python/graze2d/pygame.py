"""Faster `spritecollide` and `groupcollide`, with pygame's signatures, results and order.

With one of pygame's own `collided` tests, graze finds the sprites that are near each other, and the
test decides. What graze could not answer exactly goes to pygame, at its speed: any other `collided`
function, a rect or a mask that is not a plain `pygame.Rect` or `Mask`, a place beyond ±2**24, and a
`kill` or a `remove_internal` of the game's own, since that may move or add sprites in mid-search.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, TypeAlias, TypeVar

import pygame
from pygame.sprite import AbstractGroup, Sprite

from . import _core

__all__ = ["groupcollide", "spritecollide"]

_A = TypeVar("_A")
_B = TypeVar("_B")

# For one sprite against fewer than this, pygame is done before graze has started.
_FEW = 150
_FEW_FOR_A_TEST = 24

# As `SpriteTest` in native/sprites.hpp.
_RECT, _RECT_RATIO, _CIRCLE, _MASK = range(4)

_Found: TypeAlias = dict[Any, list[Any]]

# Its stubs ask for more than it needs.
_sprite: Any = pygame.sprite


def _near(
    a: list[Any], b: list[Any], test: int = _RECT, ratio: float = 1.0, collided: Any = None
) -> _Found | None:
    return _core.colliding(a, b, test, ratio, pygame.Rect, pygame.mask.Mask, collided)


def _can_read_rects() -> bool:
    """The native module reads a rect's numbers from its memory, as pygame's C API lays it out."""
    sprites = [_sprite.Sprite() for _ in range(4)]
    rects = (10, 20, 3, 5), (12, 24, 7, 1), (13, 20, 2, 2), (10, 25, 2, 2)
    for sprite, rect in zip(sprites, rects, strict=True):
        sprite.rect = pygame.Rect(rect)
    return _near(sprites[:1], sprites) == {sprites[0]: sprites[:2]}


def _kills_a_at_once() -> bool:
    """pygame kills a sprite of `groupa` before it goes on; pygame-ce 2.5.6 only after its loop."""
    group = _sprite.Group()
    for _ in range(2):
        _sprite.Sprite(group).rect = pygame.Rect(0, 0, 1, 1)
    return sum(map(len, _sprite.groupcollide(group, group, True, False).values())) < 4


_CAN_READ_RECTS = _can_read_rects()
_KILLS_A_AT_ONCE = _kills_a_at_once()


def _dies_plainly(sprite: Any) -> bool:
    return getattr(sprite.kill, "__func__", None) is Sprite.kill and all(
        getattr(group.remove_internal, "__module__", None) == Sprite.__module__
        for group in sprite.groups()
    )


def _listed(group: Any, kills: bool) -> list[Any] | None:
    if isinstance(group, AbstractGroup) and type(group).__iter__ is AbstractGroup.__iter__:
        return [*group.sprites()]
    # An iterator could not be read again by pygame, and a list would keep the dead.
    return [*group] if isinstance(group, (list, tuple)) and not kills else None


_FUNCTIONS = (
    (None, _RECT),
    (_sprite.collide_mask, _MASK),
    (_sprite.collide_circle, _CIRCLE),
    (_sprite.collide_rect, _RECT),
)
_RATIO_CLASSES = {_sprite.collide_rect_ratio: _RECT_RATIO, _sprite.collide_circle_ratio: _CIRCLE}


def _test_of(collided: Any) -> tuple[int, float] | None:
    """Which of pygame's tests it is, and its ratio."""
    for function, test in _FUNCTIONS:
        if collided is function:
            return test, 1.0
    if type(collided) not in _RATIO_CLASSES:
        return None
    is_plain = isinstance(collided.ratio, (int, float)) and abs(collided.ratio) < 2**24
    return (_RATIO_CLASSES[type(collided)], collided.ratio) if is_plain else None


def _store_radii(a: list[Any], b: list[Any], collided: Any) -> None:
    """pygame's tests of circles give a `radius` to each sprite that they see without one."""
    for sprite in chain(a, b) if a and b else ():
        if not hasattr(sprite, "radius"):
            collided(sprite, sprite)


def _search(
    groupa: Iterable[Any], groupb: Iterable[Any], dokilla: bool, dokillb: bool, collided: Any
) -> _Found | None:
    """The result of `groupcollide`, or None if it has changed nothing and pygame must do it."""
    known = _test_of(collided)
    if known is None or not _CAN_READ_RECTS:
        return None
    a, b = _listed(groupa, dokilla), _listed(groupb, dokilla or dokillb)
    if a is None or b is None:
        return None
    test, kills = None if known[0] == _RECT else collided, dokilla or dokillb
    # pygame does not test the dead, so with kills the test has to wait.
    found = _near(a, b, *known, None if kills else test)
    if found is None:
        return None
    if kills:
        doomed = {*(found if dokilla else ()), *(chain(*found.values()) if dokillb else ())}
        if not all(map(_dies_plainly, doomed)):
            return None
        found, dead = _kill(found, dokilla, dokillb, test)
        if found and dead.issuperset(b):
            # pygame has nothing left to test the rest against.
            del a[a.index(next(reversed(found))) + 1 :]
    if known[0] == _CIRCLE:
        _store_radii(a, b, collided)
    return found


def _kill(near: _Found, dokilla: bool, dokillb: bool, test: Any) -> tuple[_Found, set[Any]]:
    """Kills in pygame's order. Returns the collisions, and the sprites that died in mid-search."""
    crashed = {}
    at_once = dokilla and _KILLS_A_AT_ONCE
    dead: set[Any] = set()
    for sprite, candidates in near.items():
        hits = [one for one in candidates if one not in dead and (not test or test(sprite, one))]
        if not hits:
            continue
        crashed[sprite] = hits
        for victim in (*(hits if dokillb else ()), *([sprite] if at_once else ())):
            victim.kill()
            dead.add(victim)
    for sprite in crashed if dokilla and not at_once else ():
        sprite.kill()
    return crashed, dead


def groupcollide(
    groupa: Iterable[_A],
    groupb: Iterable[_B],
    dokilla: bool,
    dokillb: bool,
    collided: Callable[[_A, _B], object] | None = None,
) -> dict[_A, list[_B]]:
    """For each sprite of `groupa` that hits any of `groupb`, the list of those that it hits.

    `dokilla` and `dokillb` kill the sprites that collide, when the installed pygame would.
    """
    found = _search(groupa, groupb, dokilla, dokillb, collided)
    if found is None:
        found = dict(_sprite.groupcollide(groupa, groupb, dokilla, dokillb, collided))
    return found


def spritecollide(
    sprite: _A,
    group: Iterable[_B],
    dokill: bool,
    collided: Callable[[_A, _B], object] | None = None,
) -> list[_B]:
    """The sprites of `group` that `sprite` hits. `dokill` kills them."""
    few = _FEW if collided is None else _FEW_FOR_A_TEST
    small = isinstance(group, AbstractGroup) and len(group.spritedict) < few
    if not small and isinstance(sprite, Sprite):
        found = _search([sprite], group, False, dokill, collided)
        if found is not None:
            return found.get(sprite, [])
    hits: list[_B] = _sprite.spritecollide(sprite, group, dokill, collided)
    return hits
