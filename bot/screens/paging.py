"""Long text cut into messages, with every word kept."""

import html
import textwrap
from collections.abc import Callable, Iterable

from bot.screens.screen import Button

PIECE = 1500  # characters: even if all are emoji, they fit a page


def units(markup: str) -> int:
    """Never less than the length that Telegram counts."""
    return len(html.unescape(markup).encode("utf-16-le", "replace")) // 2


def pieces(text: str) -> list[str]:
    """Outside text of any length, escaped, in pieces that each fit a page."""
    return [html.escape(piece) for piece in textwrap.wrap(text, PIECE, break_on_hyphens=False)]


def paginate(blocks: Iterable[str], room: int, most_tags: int = 90) -> list[str]:
    """The blocks, a line each, on as few pages as hold them. No block is split."""
    pages: list[list[str]] = [[]]
    used = tags = 0
    for block in blocks:
        size, opened = units(block) + 1, block.count("</")
        if pages[-1] and (used + size > room or tags + opened > most_tags):
            pages.append([])
            used = tags = 0
        pages[-1].append(block)
        used, tags = used + size, tags + opened
    return ["\n".join(page).strip() for page in pages]


def turning(page: int, count: int, to: Callable[[int], Button]) -> list[Button]:
    """Buttons to the pages on either side. `to` makes one from a page's number, counted from 0."""
    before = [to(page - 1).labelled(f"◀ Page {page}")] if page else []
    after = [to(page + 1).labelled(f"Page {page + 2} ▶")] if page + 1 < count else []
    return before + after
