"""What a handler returns: text and buttons, with nothing of how they travel."""

import html
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True, init=False)
class Button:
    """A tap on it calls the action named `verb` with these arguments. The label is plain text."""

    label: str
    verb: str
    args: tuple[int | str, ...]

    def __init__(self, label: str, verb: str, *args: int | str) -> None:
        vars(self).update(label=label, verb=verb, args=args)

    def labelled(self, label: str) -> "Button":
        return Button(label, self.verb, *self.args)


@dataclass(frozen=True)
class Screen:
    """One message. `text` is Telegram's HTML, so anything not written by us goes through `safe`."""

    text: str
    rows: Sequence[Sequence[Button]] = ()
    photo: str | None = None  # an address, shown as a link preview
    redraw: Button | None = None  # draws it afresh, if other members can change what it shows

    def offering(self, buttons: Sequence[Button]) -> "Screen":
        """With these at the start of its last row, beside the way back."""
        return replace(self, rows=[*self.rows[:-1], [*buttons, *self.rows[-1]]])

    @property
    def digest(self) -> int:
        """Of its buttons, which change whenever a screen with `redraw` needs to."""
        return zlib.crc32(repr(self.rows).encode(errors="replace"))


MENU = Button("🏠 Menu", "menu")
MENU_ICON = Button("🏠", "menu")  # for a row that is full


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def safe(text: str, length: int = 200) -> str:
    """Outside text made fit for a screen: cut first, so that no entity is cut in two."""
    return html.escape(clip(text, length))


def first_few(titles: Sequence[str], most: int = 4) -> str:
    """Such as “Dal, Pho and 2 more”."""
    more = f" and {len(titles) - most} more" if len(titles) > most else ""
    return ", ".join(safe(title, 50) for title in titles[:most]) + more


def lines(*parts: str | None) -> str:
    """The parts, a line each. None is left out; an empty string is a blank line."""
    return "\n".join(part for part in parts if part is not None)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def grid(buttons: Iterable[Button], width: int) -> list[list[Button]]:
    flat = list(buttons)
    return [flat[start : start + width] for start in range(0, len(flat), width)]


def ticked(label: str, on: bool) -> str:
    return f"✅ {label}" if on else label


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
