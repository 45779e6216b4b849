"""How every figure looks. No pyplot state is used, so threads are safe."""

from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

# Okabe and Ito's palette, which people with any common colour blindness can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
_MARKERS = "osD^vPX*"
_DPI = 100


def panels(
    rows: int = 1, columns: int = 1, size: tuple[float, float] = (7, 4.2), title: str = ""
) -> tuple[Figure, list[Axes]]:
    """A figure of `size` inches and its styled axes, row by row."""
    figure = Figure(figsize=size, layout="constrained")
    if title:
        figure.suptitle(title, parse_math=False)
    axes = list(figure.subplots(rows, columns, squeeze=False).flat)
    for panel in axes:
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(color="#E6E6E6", linewidth=0.8)
        panel.set_axisbelow(True)
    return figure, axes


def curve(
    panel: Axes,
    x: ArrayLike,
    y: ArrayLike,
    label: str,
    style: int,
    band: tuple[ArrayLike, ArrayLike] | None = None,
) -> None:
    """Draw a line in the `style`-th colour and marker, over its (low, high) band."""
    colour, marker = COLOURS[style % len(COLOURS)], _MARKERS[style % len(_MARKERS)]
    panel.plot(x, y, label=label, color=colour, marker=marker, markersize=4, linewidth=1.6)
    if band is not None:
        panel.fill_between(x, *band, color=colour, alpha=0.12, linewidth=0)


def png(figure: Figure, dpi: int = _DPI) -> bytes:
    buffer = BytesIO()
    figure.savefig(buffer, format="png", dpi=dpi, metadata={"Software": None})
    return buffer.getvalue()
