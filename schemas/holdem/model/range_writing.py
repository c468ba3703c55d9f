"""Writes hands as a range, in the notation that range tools share."""

from collections.abc import Mapping
from itertools import groupby

from .hands import CLASS_GRID

_PAIRS = tuple(row[at] for at, row in enumerate(CLASS_GRID))
_SUITED = tuple(row[at + 1 :] for at, row in enumerate(CLASS_GRID))
_OFFSUIT = tuple(column[at + 1 :] for at, column in enumerate(zip(*CLASS_GRID, strict=True)))


def write_range(frequencies: Mapping[str, float], decimals: int = 4) -> str:
    """Write the classes' frequencies as a range, such as `22+,A2s+,K9s-K7s,43s:0.7`.

    A weight goes on one class at a time and a connector never takes a `+`, since tools differ on
    both.
    """
    weights = {
        name: round(frequencies.get(name, 0), decimals) for row in CLASS_GRID for name in row
    }
    terms = []
    for ladder in (_PAIRS, *_SUITED, *_OFFSUIT):
        for weight, run in groupby(ladder, weights.__getitem__):
            if weight == 1:
                terms.append(_run(*run, top=ladder[0]))
            elif weight:
                terms.extend(weighted(name, weight) for name in run)
    return ",".join(terms)


def weighted(term: str, weight: float) -> str:
    """Write a term with its weight, such as `AKs:0.5`. A weight of 1 is left out."""
    return term if weight == 1 else f"{term}:{weight:f}".rstrip("0").rstrip(".")


def _run(best: str, *others: str, top: str) -> str:
    """Write neighbouring classes as one term. `top` is the best class that such a run can hold."""
    if not others:
        return best
    return f"{others[-1]}+" if best == top else f"{best}-{others[-1]}"
