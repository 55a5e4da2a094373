"""The instruction sets. Every one gives the same bits, so the choice only changes the speed."""

from . import _core


def available_backends() -> list[str]:
    """The back ends that this machine can run, from "scalar" to the widest."""
    return [*_core.backends()]


def active_backend() -> str:
    """The widest, unless `set_backend` or the variable GRAZE_BACKEND names another."""
    return _core.backend()


def set_backend(name: str) -> None:
    """Switches the whole process."""
    backends = _core.backends()
    if name not in backends:
        raise ValueError(f"the back end is {name!r}, but this machine has {', '.join(backends)}")
    _core.set_backend(backends[name])
