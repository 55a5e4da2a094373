"""The wheel, its manual and its example."""

import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import graze2d as graze

ROOT = Path(__file__).parents[3]


def python(*arguments: object) -> str:
    return subprocess.check_output([sys.executable, "-I", *map(str, arguments)], text=True)


def test_the_installed_wheel_is_typed_and_has_the_librarys_version() -> None:
    folder = Path(graze.__file__).parent
    assert folder.parent.name == "site-packages"
    assert (folder / "py.typed").exists()
    assert (folder / "_core.pyi").exists()
    assert importlib.metadata.version("graze2d") == graze.__version__


def test_it_has_every_call_of_the_javascript_package() -> None:
    exports = re.findall(
        r"export {(.*?)}", (ROOT / "bindings/js/src/api.ts").read_text("utf-8"), re.S
    )
    words = {
        re.sub("([A-Z])", r"_\1", name).lower() for name in re.findall(r"\w+", " ".join(exports))
    }
    assert words - {*graze.__all__} == {"strided"}


def test_pygame_is_optional() -> None:
    code = "import sys, graze2d; print(graze2d.bake([[1]]).area(), 'pygame' in sys.modules)"
    assert python("-c", code) == "1.0 False\n"


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_each_sample_prints_what_its_comments_say(page: str) -> None:
    samples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    assert samples
    for sample in samples:
        assert python("-c", sample).splitlines() == re.findall(r"print\(.*  # (.*)", sample)


def test_the_example_runs_headless(tmp_path: Path) -> None:
    picture = tmp_path / "frame.png"
    said = python(ROOT / "bindings/python/example.py", "--headless", "--picture", picture)
    assert said.endswith(" 0 in a rock\n")
    lit = pygame.mask.from_threshold(pygame.image.load(picture), (255, 200, 90), (1, 1, 1))
    assert lit.count() > 4000
