"""Enter and exit events."""

from __future__ import annotations

import threading

from numpy.typing import ArrayLike

from . import _core
from ._checks import Whole, word
from ._columns import Column, optional, packed, words
from ._replies import Words, array


class Tracker:
    """Turns each frame's pairs into events between the game's own ids.

    So shapes may change slots or vanish. Events are sorted (n, 2) arrays of ids.
    """

    def __init__(self, handle: _core.Handle) -> None:
        self._handle = handle
        # A long update runs without the GIL.
        self._lock = threading.Lock()

    def update(self, pairs: ArrayLike, ids: Column, ids_b: Column | None = None) -> None:
        """Takes a frame's pairs, and the id of each shape. For two sets, give the ids of both."""
        listed = packed(pairs, "pairs", 2, as_words=True)
        self._change("tracker_update", listed, words(ids, "ids"), *optional(words, ids_b, "ids_b"))

    def update_hits(self, id: Whole, hits: ArrayLike, ids: Column) -> None:
        """Takes the hits of one shape's `query`. Each event pairs `id` with one of `ids`."""
        listed = packed(hits, "hits", 1, as_words=True)
        self._change("tracker_update_hits", word(id, "id"), listed, words(ids, "ids"))

    def entered(self, *, out: Words | None = None) -> Words:
        """The pairs that are new in the latest update."""
        return self._events("tracker_entered", out)

    def stayed(self, *, out: Words | None = None) -> Words:
        """Those that were in the update before it too."""
        return self._events("tracker_stayed", out)

    def exited(self, *, out: Words | None = None) -> Words:
        """Those that were only in the update before it."""
        return self._events("tracker_exited", out)

    def copy(self) -> Tracker:
        """One that goes on from the same state, for a rollback."""
        with self._lock:
            return Tracker(*_core.objects("tracker_copy", [self._handle]))

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Tracker:
        return self.copy()

    def _change(self, call: str, *arguments: object) -> None:
        with self._lock:
            _core.records(call, [self._handle, *arguments])

    def _events(self, call: str, out: Words | None) -> Words:
        with self._lock:
            return array(call, [self._handle], out)


def tracker() -> Tracker:
    """A tracker that has seen no pairs."""
    return Tracker(*_core.objects("tracker", []))
