"""Web pages, through recipe-scrapers. Nothing here uses the network."""

import html
import re
import warnings
from collections import Counter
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
_HEAD_TAG = re.compile(r"<(?:link|meta)\b[^<>]{0,2000}>", re.I)
_ADDRESS = re.compile(r"""https?://[^\s"'<>]+""")
_SITE = re.compile(r"https?://[\w.-]+/")
_NOWHERE = "https://page.invalid/"


def read_page(content: bytes, url: str) -> list[Draft]:
    """The recipe on a fetched page. Raises Refusal, in words for the chat, if there is none."""
    try:
        return [to_draft(_scrape(decode(content), url))]
    except Refusal as refusal:
        raise Refusal(f"I could not read a recipe on that page: {refusal}.") from None


def read_html(document: Document) -> Iterator[tuple[str, Record | Refusal]]:
    page = document.text(MAX_PAGE)
    yield "", _scrape(page, _own_address(page))


def _own_address(page: str) -> str | None:
    for kind in ("canonical", "og:url"):
        for tag in _HEAD_TAG.findall(page):
            if re.search(rf"""=["']?{kind}\b""", tag) and (found := _ADDRESS.search(tag)):
                return link(html.unescape(found[0]))
    return None


def _addresses(page: str, url: str | None) -> Iterator[str]:
    """What to tell recipe-scrapers, which chooses a site's own scraper by the address."""
    if url:
        yield url
    yield _NOWHERE  # schema.org alone
    if not url:  # a saved page that does not say where it is from links mostly to its own site
        yield from (site for site, _ in Counter(_SITE.findall(page)).most_common(3))


def _scrape(page: str, url: str | None) -> Record:
    from recipe_scrapers import scrape_html

    for address in _addresses(page, url):
        record: dict[str, Any] = {}
        # A scraper raises anything at all for a part that the page lacks.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            scraper = scrape_html(page, address, supported_only=False)
            for part in _PARTS:
                with suppress(Exception):
                    record[part] = getattr(scraper, part)()
        if record.get("title") and record.get("ingredients"):
            return record | {"url": url, "source": url}
    raise NoRecipes("it has no recipe marked up in a way that Tastebud knows")
