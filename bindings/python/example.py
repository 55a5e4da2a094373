"""20,000 things chase the mouse around some rocks. Those that see it light up."""

import argparse
import math
import os
import time

import numpy as np
import pygame

import graze2d as graze

COUNT, WIDTH, HEIGHT = 20_000, 1280, 720


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headless", action="store_true", help="play 300 frames with no window")
    parser.add_argument("--picture", metavar="PNG", help="save the last frame")
    options = parser.parse_args()
    if options.headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_caption("graze")
    screen = pygame.display.set_mode((WIDTH, HEIGHT), depth=32)
    clock = pygame.time.Clock()

    random = np.random.default_rng(1)
    at = random.uniform(0, (WIDTH, HEIGHT), (COUNT, 2)).astype(np.float32)
    things = graze.circles(at[:, 0], at[:, 1], 2.0)  # a view: it follows changes to `at`
    discs = random.uniform((60, 60, 15), (WIDTH - 60, HEIGHT - 60, 45), (14, 3))
    rocks = graze.index(graze.circles(*discs.T))

    frames, spent = 0, 0.0
    while not pygame.event.get(pygame.QUIT) and not (options.headless and frames == 300):
        goal = (640 + 300 * math.cos(frames / 90), 360 + 200 * math.sin(frames / 90))
        if pygame.mouse.get_focused() and not options.headless:
            goal = pygame.mouse.get_pos()
        way = np.subtract(goal, at, dtype=np.float32)
        far = np.hypot(*way.T)
        step = way * (0.5 / np.maximum(far, 40))[:, None]
        arrived = far < 40  # these start again from the top or the bottom
        at[arrived] = random.integers(0, (WIDTH, 2), (arrived.sum(), 2)) * (1, HEIGHT)

        start = time.perf_counter()
        step += graze.separate(things)
        at += graze.move_and_slide_each(things, step[:, 0], step[:, 1], rocks, top_down=True).travel
        sees = graze.visible_each(at[:, 0], at[:, 1], goal[0], goal[1], rocks)
        spent += time.perf_counter() - start
        frames += 1

        screen.fill("#101726")
        x, y = np.clip(at, 0, (WIDTH - 2, HEIGHT - 2)).astype(int).T
        colours = np.where(sees, screen.map_rgb((255, 200, 90)), screen.map_rgb((70, 100, 160)))
        for right, down in np.ndindex(2, 2):
            pygame.surfarray.pixels2d(screen)[x + right, y + down] = colours
        for rock_x, rock_y, radius in discs:
            pygame.draw.circle(screen, "#566178", (rock_x, rock_y), radius)
        pygame.display.flip()
        clock.tick(0 if options.headless else 60)

    if options.picture:
        pygame.image.save(screen, options.picture)
    stuck = graze.any_each(things, rocks).sum()
    print(f"{1000 * spent / max(frames, 1):.1f} ms of collision a frame, and {stuck} in a rock")


if __name__ == "__main__":
    main()
