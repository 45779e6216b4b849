"""Which known words a mistyped one may be."""

from collections.abc import Sequence


def near(word: str, known: Sequence[str], edits: int = 1) -> list[str]:
    """Those within so many letters added, dropped, changed or swapped, the nearest first.

    A slip in the first letter is rare, so it is believed only as the sole slip and a last resort.
    """
    from rapidfuzz import distance, process

    found = process.extract(
        word, known, scorer=distance.OSA.distance, score_cutoff=edits, limit=None
    )
    alike = [other for other, _, _ in found if other[0] == word[0]]
    return alike or [other for other, slips, _ in found if slips == 1]
