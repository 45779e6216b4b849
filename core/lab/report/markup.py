"""The page's parts. Any text that is not already `Html` is escaped."""

import math
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape

from matplotlib.figure import Figure

from core.figures import png
from core.lab.formats import NONE, number
from core.lab.statistics.intervals import Interval


class Html(str):
    """Text that is already markup."""


def join(*parts: object) -> Html:
    """None is left out."""
    marked = (p if isinstance(p, Html) else escape(str(p)) for p in parts if p is not None)
    return Html("".join(marked))


def tag(name: str, /, *content: object, **attributes: str) -> Html:
    pairs = "".join(f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items())
    return Html(f"<{name}{pairs}>{join(*content)}</{name}>")


def note(text: str) -> Html:
    return tag("p", text, class_="note")


def nothing(why: str) -> Html:
    return tag("p", f"Nothing to show: {why}.", class_="few")


def folded(summary: str, *content: object) -> Html:
    return tag("details", tag("summary", summary), *content)


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    """The first cell of each row is its heading."""
    head = tag("tr", *(tag("th", each, scope="col") for each in headers))
    body = (
        tag("tr", tag("th", first, scope="row"), *(tag("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return tag("div", tag("table", tag("thead", head), tag("tbody", *body)), class_="scroll")


def picture(figure: Figure, description: str) -> Html:
    source = b64encode(png(figure, dpi=160)).decode()
    image = Html(f'<img src="data:image/png;base64,{source}" alt="{escape(description)}">')
    return tag("figure", image, tag("figcaption", description))


def share(count: int, total: int) -> Html:
    """Such as “12 (40%)”, over a bar of that length."""
    if not total:
        return Html(NONE)
    text = f"{count:,} ({count / total:.0%})"
    return tag("span", text, class_="bar", style=f"--share:{count / total:.1%}")


def estimate(mean: float, low: float, high: float, form: str = ".3f") -> Html:
    if math.isnan(low) or number(low, form) == number(high, form):
        return Html(number(mean, form))
    bounds = tag("small", f"[{number(low, form)}, {number(high, form)}]")
    return join(number(mean, form), " ", bounds)


def average(interval: Interval, form: str = ".3f") -> Html:
    return estimate(interval.mean, interval.low, interval.high, form)
