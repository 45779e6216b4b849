"""What carrying out one request leaves to be shown."""

from dataclasses import dataclass, replace

from bot.screens.screen import MENU, Button, Screen, lines


@dataclass(frozen=True)
class Outcome:
    note: str | None  # what was understood and done
    screen: Screen
    then: Button = MENU  # where Undo leads


def under(note: str | None, row: list[Button], screen: Screen) -> Screen:
    """The screen with a note above it, and one more row before its last."""
    rows = [*screen.rows[:-1], row, *screen.rows[-1:]]
    return replace(
        screen, text=lines(note, "", screen.text).strip() if note else screen.text, rows=rows
    )
