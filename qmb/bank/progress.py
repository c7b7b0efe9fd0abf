"""How a long job says how far it has got."""

from collections.abc import Callable

#: Called with the name of a stage, the work done and the work in all.
Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    pass
