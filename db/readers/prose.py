"""What a record says beyond its ingredients and steps. Any of it may name an allergen."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from core.food.text.names import foods_in
from db.readers.document import Record
from db.readers.fields import key
from db.readers.lists import items, paragraphs
from db.readers.values import answer, text

REST = "other text"  # the key under which a reader puts words that belong to no part

# Matched against a name in lower case, with a space between its words and no number.
DECLARED = (
    r"(?:(?!no )[a-z]+ )?allerg(?:ens?|y|ies)"
    r"(?: (?:advice|alerts?|info|information|list|notes?|present|statement|warnings?))?"
    r"|(?:may |also )?contains?(?: traces(?: of)?)?|traces"
)
_ROLES = {
    "declared": DECLARED,
    "introduction": r"(?:recipe |short )?(?:description|intro(?:duction)?|summary)|head ?notes?"
    r"|about|story|text|blurb",
    "note": r"(?:[a-z]+ (?:s )?)?notes?|comment|remarks?",
    "advice": r"(?:[a-z]+ (?:s )?)?(?:tips?|hints?|variations?|substitut[a-z]+|suggestions?)"
    r"|(?:best )?serve[ds]? with|goes with|accompaniments?|sides?|storage|leftovers|warnings?",
    "aside": r"(?:.* )?(?:u?u?id|ids|slug|hash|token|ur[il]s?|links?|path|file(?: ?name)?|filed"
    r" under|date|created|updated|modified|published|submitted|authors?|by|user(?: ?name)?"
    r"|contributor|publisher|creator|chef|cook|owner|household[a-z]*|settings|aisle"
    r"|supermarket category|is part of|related|similar|see also|layout)"
    r"|(?:id|date|author|user|image|photo|video|related|similar|recommended|households)"
    r"(?! caption| alt)(?: .*)?"
    r"|type|context|in language|review|aggregate rating",
}
_ROLE = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _ROLES.items()))
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")
_ADDRESS = re.compile(r"\S*(?:://|www\.|\w@\w)\S*|\S{80,}")
_DENIAL = re.compile(r"(?:contains? )?(?:no|none|nil)(?: [\w-]+){0,2}|[\w ]{1,20}[- ]free", re.I)
_ITEMS = re.compile(r"[.&/]|\b(?:and|or)\b", re.I)
_DECLARING = re.compile("allerg|contain|traces", re.I)  # quick, for an object of many titles
_REMARK = re.compile(r"contain|allerg|\b(?:with|plus|notes?)\b", re.I)
_WITHOUT = re.compile(r"\b(?:free|no|without|safe)\b")
_WORDY = ("lines", "steps", "title", "servings")  # fields whose other words are read


class Prose(NamedTuple):
    notes: tuple[str, ...]
    other_text: str
    understood: bool  # every declared allergen is a known food


def prose(record: Record, kept: str) -> Prose:
    """`kept` is the text of the title, lines and steps, which need not be said twice."""
    said: dict[str, list[str]] = {name: [] for name in (*_ROLES, "")}
    understood = True
    for name, value in record.items():
        if (not value and value is not False) or (kind := role(name)) == "aside":
            continue
        if kind == "field":
            said[""] += _remarks(value) if _REMARK.search(str(value)) else ()
        elif kind == "declared" and _is_named(name, value):
            declared = _declared(value)
            understood &= all(map(_are_known, declared))
            said[kind] += [f"{_label(name)}: {', '.join(declared)}"] if declared else []
        elif kind in ("introduction", "note", "advice") and (found := _notes(name, value, kind)):
            said[kind] += [note for note in found if note not in kept]
        else:
            said[""] += [piece for piece in _pieces(name, value) if piece.lstrip("# ") not in kept]
    notes = (*said["introduction"], *said["declared"], *said["note"], *said["advice"])
    return Prose(tuple(dict.fromkeys(notes)), "\n".join(dict.fromkeys(said[""])), understood)


def is_declaration(name: str) -> bool:
    return len(name) < 40 and bool(_DECLARING.search(name)) and role(name) == "declared"


@lru_cache(maxsize=4096)
def role(name: str) -> str:
    """One of `_ROLES`; "field" for a figure or label that the draft holds; else empty."""
    found = _ROLE.fullmatch(_words(name))
    if (known := key(name)) and known.field != "note":
        return "" if known.field in (*_WORDY, "part") else "field"
    return str(found.lastgroup) if found else ""


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return " ".join(_WORD.findall(re.sub(r"\(.*\)", "", name[:200]))).lower()


def _label(name: str) -> str:
    return _words(name).capitalize().replace(" s ", "'s ")


def _is_named(name: str, value: Any) -> bool:
    """False for a column such as "Nut allergy", whose own name says what is meant."""
    return not (foods_in(_words(name)) and answer(value) is not None)


def _declared(value: Any) -> list[str]:
    if value is True:
        return ["yes"]
    pieces = (piece for item in items(value) or [value] for piece in _leaves("", item))
    names = (
        text(part.replace("_", " ").strip("[] "))
        for one in pieces
        for part in re.split("[,;|]", one)
    )
    return [
        name
        for name in names
        if name and answer(name) is not False and not _DENIAL.fullmatch(name.rstrip("."))
    ]


def _are_known(declared: str) -> bool:
    return all(foods_in(part) for part in _ITEMS.split(declared) if part.strip())


def _remarks(value: Any) -> list[str]:
    """Of a label or figure, only what reads as a remark: the tag "pie" is no ingredient."""
    if isinstance(value, Mapping):
        return [
            piece
            for name, part in value.items()
            for piece in (
                _remarks(part) if role(name) in ("aside", "field") else _pieces(name, part)
            )
        ]
    pieces = (piece for item in items(value) or [value] for piece in _pieces("", item))
    return [piece for piece in pieces if _REMARK.search(piece)]


def _notes(name: str, value: Any, kind: str) -> list[str]:
    found = paragraphs(value) if answer(value) is None else []
    label = f"{_label(name)}: " if kind == "advice" else ""
    return [label + note for note in found]


def _pieces(name: str, value: Any) -> Iterator[str]:
    """The words of a value at any depth, without addresses, numbers and encoded pictures."""
    known = key(name)
    if known and known.field == "servings":  # "4 with rice", but not "12 biscuits"
        value = text(value).partition(" with ")[2]
    if known and known.field in ("lines", "steps") and isinstance(value, str):
        value = items(value) or value.splitlines()
    for leaf in _leaves("" if known else name, value):
        piece = text(_ADDRESS.sub("", leaf) if "/" in leaf or "." in leaf else leaf)
        if (
            any(map(str.isalpha, piece))
            and answer(piece) is None
            and (" " in piece or len(piece) < 80)
        ):
            yield piece


def _leaves(name: str, value: Any) -> Iterator[str]:
    subject = _subject(name)
    if subject and (said := answer(value)) is not None:  # "Peanuts: yes", "Nut free: no"
        if said != bool(_WITHOUT.search(subject)):
            yield _WITHOUT.sub("", subject)
    elif isinstance(value, Mapping):
        for inner, part in value.items():
            if role(inner) != "aside" and inner != "label":  # Mealie's name for an aisle
                yield from _leaves(inner, part)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _leaves(name, item)
    elif isinstance(value, str) or subject:
        lines = str(value).splitlines() if isinstance(value, str) else [text(value)]
        yield from (f"{subject}: {line}" if subject else line for line in lines if text(line))


@lru_cache(maxsize=4096)
def _subject(name: str) -> str:
    """A name that is itself about a food."""
    return _words(name) if not key(name) and foods_in(_words(name)) else ""
