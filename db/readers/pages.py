"""Web pages, through recipe-scrapers. Nothing here uses the network."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.errors import Refusal
from core.recipe import Draft
from db.readers.document import MB, Document, NoRecipes, Record, decode
from db.readers.records import to_draft
from db.readers.values import link

MAX_PAGE = 5 * MB

_PARTS = (
    "title", "ingredients", "instructions_list", "yields", "total_time", "prep_time", "cook_time",
    "cuisine", "category", "keywords", "nutrients", "image", "site_name",
)  # fmt: skip
_OWN_ADDRESS = re.compile(r"<(?:link|meta)\b[^<>]{0,500}(?:canonical|og:url)[^<>]{0,2000}>", re.I)
_NOWHERE = "https://page.invalid/"


def read_page(content: bytes, url: str) -> list[Draft]:
    """The recipe on a fetched page. Raises Refusal, in words for the chat, if there is none."""
    try:
        return [to_draft(_scrape(decode(content), url))]
    except Refusal as refusal:
        raise Refusal(f"I could not read a recipe on that page: {refusal}.") from None


def read_html(document: Document) -> Iterator[tuple[str, Record | Refusal]]:
    page = decode(document.content(MAX_PAGE))
    yield "", _scrape(page, _own_address(page))


def _own_address(page: str) -> str | None:
    for tag in _OWN_ADDRESS.findall(page):
        if found := re.search(r"""https?://[^\s"'<>]+""", tag):
            return link(found[0])
    return None


def _scrape(page: str, url: str | None) -> Record:
    from recipe_scrapers import scrape_html

    record: dict[str, Any] = {}
    # A site's own scraper first, then schema.org alone. Either raises anything at all for a part
    # that the page lacks.
    for address in dict.fromkeys((url or _NOWHERE, _NOWHERE)):
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            scraper = scrape_html(page, address, supported_only=False)
            for part in _PARTS:
                with suppress(Exception):
                    record[part] = record.get(part) or getattr(scraper, part)()
        if record.get("title") and record.get("ingredients"):
            return record | {"url": url, "source": url}
    raise NoRecipes("it has no recipe marked up in a way that Tastebud knows")
