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
from db.readers.document import MB, Document, NoRecipes, Record, Records, decode
from db.readers.fields import key
from db.readers.known import PARTIAL
from db.readers.lists import ingredient_lines
from db.readers.prose import REST, role
from db.readers.records import to_draft
from db.readers.values import link, minutes, text

MAX_PAGE = 5 * MB

_PARTS = (
    "title", "ingredients", "instructions_list", "yields", "total_time", "prep_time", "cook_time",
    "cuisine", "category", "keywords", "nutrients", "image", "site_name", "description",
)  # fmt: skip
_HEAD_TAG = re.compile(r"<(?:link|meta)\b[^<>]{0,2000}>", re.I)
_ADDRESS = re.compile(r"""https?://[^\s"'<>]+""")
_SITE = re.compile(r"https?://[\w.-]+/")
_INGREDIENTS = re.compile(r"^\W*ingredients\W*$", re.I)
_NOTES = [
    "wprm-recipe-notes",
    "tasty-recipes-notes-body",
    "mv-create-notes-content",
    "recipe-notes",
]
_NOWHERE = "https://page.invalid/"


def read_page(content: bytes, url: str) -> list[Draft]:
    """The recipe on a fetched page. Raises Refusal, in words for the chat, if there is none."""
    try:
        return [to_draft(_scrape(decode(content), url))]
    except Refusal as refusal:
        raise Refusal(f"I could not read a recipe on that page: {refusal}.") from None


def read_html(document: Document) -> Records:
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
            for mend in (_groups, _as_stated, _notes, _on_show):
                with suppress(Exception):
                    record |= mend(scraper, record)
            if _is_teaser(record):
                raise NoRecipes("it shows only a part of its recipe, with no amounts or steps")
            lines = record["ingredients"]
            summary = len(ingredient_lines(lines)) <= 3 and not _is_measured(lines)
            return {PARTIAL: summary} | record | {"url": url, "source": url}
    raise NoRecipes("it has no recipe marked up in a way that Tastebud knows")


def _groups(scraper: Any, record: Record) -> Record:
    groups = scraper.ingredient_groups()
    grouped = Counter(line for one in groups for line in one.ingredients)
    if grouped != Counter(record["ingredients"]):
        return {}
    headed = ([_heading(one.purpose), *one.ingredients] for one in groups)
    return {"ingredients": [line for group in headed for line in group if line]}


def _heading(name: str | None) -> str:
    name = text(name).rstrip(":")
    return "" if name.lower() in ("", "ingredients") else f"{name}:"


def _as_stated(scraper: Any, record: Record) -> Record:
    """recipe-scrapers makes servings of any yield, and a total time of either stage alone."""
    markup = scraper.schema.data
    rest = {name: value for name, value in markup.items() if not role(name) and not key(name)}
    remarks = (name for name in markup if role(name) in ("declared", "note", "advice"))
    stated: dict[str, Any] = {REST: rest} | {name: markup[name] for name in remarks}
    stages = record.get("prep_time"), record.get("cook_time")
    if record.get("total_time") in stages and not minutes(markup.get("totalTime")):
        stated["total_time"] = None
    with suppress(Exception):
        if record["yields"] == scraper.schema.yields():
            stated["yields"] = markup.get("recipeYield") or markup["yield"]
    return stated


def _notes(scraper: Any, record: Record) -> Record:
    return {"recipe notes": [box.decode_contents() for box in scraper.soup.find_all(class_=_NOTES)]}


def _on_show(scraper: Any, record: Record) -> Record:
    """Markup that is a mere summary gives way to the list that a visitor sees."""
    if _is_measured(record["ingredients"]):
        return {}
    heading = scraper.soup.find(re.compile(r"h\d"), string=_INGREDIENTS)
    lines = [text(item.get_text(" ")) for item in heading.find_next("ul").find_all("li")]
    if not _is_measured(lines):
        return {}
    # A second list may follow the first, so nothing says that this one is whole.
    return {"ingredients": lines, "main ingredients": record["ingredients"], PARTIAL: True}


def _is_measured(lines: list[str]) -> bool:
    return any(character.isnumeric() for line in lines for character in line)


def _is_teaser(record: Record) -> bool:
    return not (_is_measured(record["ingredients"]) or record.get("instructions_list"))
