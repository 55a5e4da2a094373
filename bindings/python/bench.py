"""Prints graze's speed beside its rivals', and fails if an answer differs."""

import argparse
import itertools
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from scipy.spatial import cKDTree

import graze2d as graze
import graze2d.pygame

Job = Callable[[], Any]


def turn(job: Job, step: Job) -> float:
    """The median of the calls that fill 60 ms, after one that warms the caches."""
    job()
    times: list[float] = []
    while sum(times) < 0.06:
        step()
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def contest(
    title: str,
    ours: Job,
    rival: str,
    tunings: Sequence[Job],
    goal: int | str,
    rounds: int,
    canonical: Callable[[Any], object],
    step: Job,
    calls: int = 1,
) -> None:
    """They take turns, so a slow spell of the machine hits all. The fastest tuning counts."""
    if any(canonical(job()) != canonical(ours()) for job in tunings):
        raise SystemExit(f"{rival} and graze disagree")
    turns = [[turn(job, step) for job in (ours, *tunings)] for _ in range(rounds)]
    own, *theirs = np.median(turns, axis=0)
    shown = f"{1e3 * own:.3f} ms" if calls == 1 else f"{1e6 * own / calls:.2f} us"
    print(f"| {title} | {shown} | {rival} | {min(theirs) / own:.2f} | {goal} |")


def pair_set(pairs: NDArray[Any]) -> set[tuple[int, int]]:
    return {(a, b) for a, b in pairs.tolist()}


def positions(count: int) -> NDArray[np.float32]:
    """One for every two units of area. On a grid of 1/256, floats and doubles agree."""
    side = int(256 * (2 * count) ** 0.5)
    return (np.random.default_rng(count).integers(0, side, (count, 2)) / 256).astype(np.float32)


def mover(count: int, *arrays: NDArray[Any]) -> Job:
    """Moves each array's points by up to 0.1 a call, to and fro, and keeps them on the grid."""
    speeds = np.random.default_rng(1).integers(-25, 26, (count, 2)) / 256
    frames = itertools.count()

    def step() -> None:
        move = speeds if next(frames) % 64 < 32 else -speeds
        for array in arrays:
            array += move.astype(array.dtype)

    return step


def circles(count: int, rounds: int) -> None:
    at = positions(count)
    doubles = at.astype(np.float64)

    def tree(leaf_size: int) -> Any:
        built = cKDTree(doubles, leaf_size, compact_nodes=False, balanced_tree=False)
        return built.query_pairs(1 - 1e-9, output_type="ndarray")

    def ours() -> Any:
        return graze.pairs(graze.circles(at[:, 0], at[:, 1], 0.5))

    tunings = [partial(tree, size) for size in (8, 16, 32)]
    step = mover(count, at, doubles)
    contest(f"Pairs among {count:,} circles", ours, "cKDTree", tunings, 10, rounds, pair_set, step)


def rects(count: int, rounds: int) -> None:
    low = positions(count)
    high = low + np.random.default_rng(0).integers(128, 384, (count, 2)).astype(np.float32) / 256
    # shapely counts touching, so its boxes are a hair smaller.
    corners = low.astype(np.float64), high.astype(np.float64) - 1e-6

    def tree(capacity: int) -> Any:
        boxes = shapely.box(*corners[0].T, *corners[1].T)
        found = shapely.STRtree(boxes, capacity).query(boxes)
        return found[:, found[0] < found[1]].T

    def ours() -> Any:
        return graze.pairs(graze.rects(low[:, 0], low[:, 1], high[:, 0], high[:, 1]))

    tunings = [partial(tree, capacity) for capacity in (4, 10, 16)]
    step = mover(count, low, high, *corners)
    contest(f"Pairs among {count:,} rects", ours, "STRtree", tunings, 15, rounds, pair_set, step)


def group(count: int, side: int, seed: int = 0) -> Any:
    sprites: list[Any] = [pygame.sprite.Sprite() for _ in range(count)]
    places = np.random.default_rng(count + seed).integers(0, (1920, 1080), (count, 2)).tolist()
    for sprite, (x, y) in zip(sprites, places, strict=True):
        sprite.rect = pygame.Rect(x, y, side, side)
    return pygame.sprite.Group(sprites)


def roam(rect: pygame.Rect) -> None:
    rect.topleft = (rect.x + 3) % 1920, (rect.y + 2) % 1080


def drifter(*groups: Any) -> Job:
    frames = itertools.count()

    def step() -> None:
        way = 1 if next(frames) % 64 < 32 else -1
        for i, sprite in enumerate(itertools.chain(*groups)):
            sprite.rect.move_ip(way * (i % 7 - 3), way * (i % 5 - 2))

    return step


def one_at_a_time(rounds: int) -> None:
    """pygame's own calls are the floor for any call from Python."""
    bullets, ships = group(100, 8), group(200, 32)
    pairs = [(a.rect, b.rect) for a, b in zip(bullets, ships, strict=False)]
    boxes = [ship.rect for ship in ships]
    columns = np.zeros((4, len(boxes)), np.float32)
    targets = graze.rects_xywh(*columns)
    made: list[tuple[graze.Shape, graze.Shape]] = []
    drift = drifter(bullets, ships)

    def step() -> None:
        drift()
        columns[:] = np.transpose(boxes)
        made[:] = [(graze.rect_xywh(*a), graze.rect_xywh(*b)) for a, b in pairs]

    def race(title: str, ours: Job, theirs: Job) -> None:
        def listed(found: list[Any]) -> list[Any]:
            return [np.asarray(one).tolist() for one in found]

        contest(title, ours, "pygame", [theirs], "", rounds, listed, step, len(pairs))

    step()
    race(
        "`overlaps` of two rects",
        lambda: [graze.overlaps(a, b) for a, b in made],
        lambda: [a.colliderect(b) for a, b in pairs],
    )
    race(
        "`query` of a rect among 200",
        lambda: [graze.query(a, targets) for a, _ in made],
        lambda: [a.collidelistall(boxes) for a, _ in pairs],
    )


def bullets_and_enemies(count: int, rounds: int) -> None:
    """Against the loops that a game would write, to show from what size a batch pays."""
    groups = group(count, 8), group(count, 32, seed=1)
    bullets, enemies = ([sprite.rect for sprite in some] for some in groups)

    def double_loop() -> Any:
        return [
            [i, k]
            for i, bullet in enumerate(bullets)
            for k, enemy in enumerate(enemies)
            if bullet.colliderect(enemy)
        ]

    def listed() -> Any:
        return [[i, k] for i, bullet in enumerate(bullets) for k in bullet.collidelistall(enemies)]

    def ours() -> Any:
        return graze.pairs(bullets, enemies).tolist()

    title = f"{count} bullets against as many enemies"
    for rival, job in ("a double loop", double_loop), ("collidelistall", listed):
        contest(title, ours, rival, [job], "", rounds, list, drifter(*groups))


def tested_sprites(count: int, rounds: int) -> None:
    """Half of the sprites against the other half. Each is a disc."""
    bullets, ships = group(count // 2, 8), group(count // 2, 32, seed=1)
    for sprite in [*bullets, *ships]:
        image = pygame.Surface(sprite.rect.size, pygame.SRCALPHA)
        pygame.draw.ellipse(image, "red", image.get_rect())
        sprite.mask, sprite.radius = pygame.mask.from_surface(image), sprite.rect.width / 2
    tests: dict[str, Any] = {
        "collide_mask": pygame.sprite.collide_mask,
        "collide_circle": pygame.sprite.collide_circle,
        "collide_rect_ratio": pygame.sprite.collide_rect_ratio(0.75),
    }
    calls: list[Any] = [graze2d.pygame.groupcollide, pygame.sprite.groupcollide]
    step = drifter(bullets, ships)
    for name, test in tests.items():
        ours, theirs = (partial(call, bullets, ships, False, False, test) for call in calls)
        title = f"`groupcollide` of {count:,} sprites, `{name}`"
        goal = count // 4 if name == "collide_mask" else ""
        contest(title, ours, "pygame", [theirs], goal, rounds, lambda found: [*found.items()], step)


def sprites(count: int, rounds: int) -> None:
    bullets, ships = group(count, 8), group(200, 32)
    step = drifter(bullets, ships)
    calls: list[Any] = [graze2d.pygame.groupcollide, pygame.sprite.groupcollide]
    ours, theirs = (partial(call, bullets, ships, False, False) for call in calls)
    title = f"`groupcollide` of {count:,} with 200"
    contest(title, ours, "pygame", [theirs], 20, rounds, lambda found: [*found.items()], step)

    calls = [graze2d.pygame.spritecollide, pygame.sprite.spritecollide]
    for others in bullets, ships, group(10, 32):
        ours, theirs = (partial(call, ships.sprites()[0], others, False) for call in calls)
        title = f"`spritecollide` with {len(others):,}"
        ship = ships.sprites()[0].rect
        contest(title, ours, "pygame", [theirs], "", rounds, list, partial(roam, ship))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="small scenes, and one round")
    quick = parser.parse_args().quick
    counts, rounds = ([2000], 1) if quick else ([10_000, 100_000], 5)
    print("| Job | Time | Rival | x rival | Goal |\n| --- | --- | --- | --- | --- |")
    for scene in circles, rects:
        for count in counts:
            scene(count, rounds)
    sprites(counts[0], rounds)
    for count in [200] if quick else [200, 2000]:
        tested_sprites(count, rounds)
    one_at_a_time(rounds)
    for count in [32] if quick else [16, 32, 64, 128, 256]:
        bullets_and_enemies(count, rounds)


if __name__ == "__main__":
    main()
