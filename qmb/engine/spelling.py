"""How far apart two spellings are."""


def edit_distance(one: str, other: str) -> int:
    """Letters added, dropped, changed or swapped."""
    # Slow to import, and not needed until someone mistypes.
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)
