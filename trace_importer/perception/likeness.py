"""Whether two screens show the same page."""

from dataclasses import dataclass

import numpy as np

from phoneworld.elements import Bounds
from phoneworld.trace_importer.perception.boxes import clip
from phoneworld.trace_importer.perception.fingerprint import Fingerprint, Structure
from phoneworld.trace_importer.perception.picture import Grey, Mask, window

CHANGED = 24
BAR_ROWS = 3
LEAST_BAR_CELLS = 4


@dataclass(frozen=True, slots=True)
class Likeness:
    """Each is a share from 0 to 1. A bar is None where neither screen shows enough in it to tell."""

    pixels: float
    """Of the cells that show anything, those that are the same."""
    header: float | None
    footer: float | None
    content: float
    """As `pixels`, between the bars."""
    shape: float
    """Of the cells that are inked in either, those that are in both."""
    structure: tuple[float, float] | None
    """How much of each screen belongs to ids that the other has too; the lesser first."""
    labels: float


def difference(a: Fingerprint, b: Fingerprint) -> Grey:
    """The largest difference in each cell."""
    largest: Grey = (np.maximum(a.cells, b.cells) - np.minimum(a.cells, b.cells)).max(axis=0)
    return largest


def compare(a: Fingerprint, b: Fingerprint, within: Bounds | None = None) -> Likeness:
    body = clip(a.body, b.body)
    region = window(clip(body, within) if within else body)
    changed = difference(a, b)[region] > CHANGED if a.landscape == b.landscape else np.ones_like(a.inked[region])
    both, either = (a.inked & b.inked)[region], (a.inked | b.inked)[region]
    same, shown = (either & ~changed), (either | changed)
    same_rows, shown_rows = same.sum(axis=1).tolist(), shown.sum(axis=1).tolist()

    def share(rows: slice, least: int = 1) -> float | None:
        total = sum(shown_rows[rows])
        return sum(same_rows[rows]) / total if total >= least else None

    structure = None
    if a.structure and b.structure:
        shares = _found_in(a.structure, b.structure), _found_in(b.structure, a.structure)
        structure = min(shares), max(shares)
    return Likeness(
        pixels=share(slice(None)) or 0,
        header=share(slice(BAR_ROWS), LEAST_BAR_CELLS),
        footer=share(slice(-BAR_ROWS, None), LEAST_BAR_CELLS) if abs(a.body[3] - b.body[3]) <= BAR_ROWS else None,
        content=share(slice(BAR_ROWS, -BAR_ROWS)) or 0,
        shape=_ratio(both, either),
        structure=structure,
        labels=len(a.labels & b.labels) / max(len(a.labels), len(b.labels), 1),
    )


def _ratio(part: Mask, whole: Mask) -> float:
    return int(np.count_nonzero(part)) / max(int(np.count_nonzero(whole)), 1)


def _found_in(a: Structure, b: Structure) -> float:
    return sum(share for name, share in a.owned.items() if name in b.present)


def same_page(like: Likeness, own_activity: bool) -> bool:
    """`own_activity`: both are in one activity, in an app that has an activity for each page."""
    header, footer = like.header or 0, like.footer
    same_bars = header >= 0.85 and (footer is None or footer >= 0.85)
    if own_activity and same_bars:
        return True
    if like.structure:
        least, most = like.structure
        if least >= 0.6:
            # Settings pages share their ids, so the title or some of the content must match too.
            return header >= 0.5 or like.labels >= 0.3 or like.content >= 0.3 or (own_activity and (footer or 0) >= 0.85)
        return (most >= 0.9 and same_bars and footer is not None) or like.content >= 0.7
    if like.content >= 0.5 or (like.labels >= 0.6 and header >= 0.5):
        return True
    if footer is None:
        return header >= 0.85 and like.content >= 0.2
    return (same_bars and like.shape >= 0.4) or (header >= 0.4 and footer >= 0.5 and like.content >= 0.2)


def same_layer(like: Likeness, overlap: float) -> bool:
    """`overlap`: of the two panels."""
    if like.structure:
        return like.structure[0] >= 0.6 and (overlap >= 0.85 or like.labels >= 0.5)
    return overlap >= 0.7 and (like.pixels >= 0.4 or like.labels >= 0.4 or (overlap >= 0.9 and like.shape >= 0.6))
