"""A time zone from the name of a city, a country or a zone, or from a point on the map."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from core.accents import unaccented

MOST_MATCHES = 30
_CLOSE_ENOUGH = 80  # rapidfuzz's ratio, out of 100


def zones_named(text: str) -> tuple[list[str], bool]:
    """The zones that the text may mean, and whether it named them exactly rather than nearly."""
    text = text[:100].strip()
    if offset := re.fullmatch(r"(?:utc|gmt) ?([+-]) ?0?(\d{1,2})(?::00)?", text.lower()):
        # The sign of an Etc zone is the reverse of the everyday one.
        text = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{offset[2]}"
    if zone := _zones().get(text.lower().replace(" ", "_")):
        return [zone], True
    places = _places()
    if exact := places.get(_plain(text)):
        return exact[:MOST_MATCHES], True
    from rapidfuzz import fuzz, process

    city = _plain(text.rpartition("/")[2].partition(",")[0])
    near = process.extract(city, list(places), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    return list(dict.fromkeys(zone for name, *_ in near for zone in places[name]))[:8], False


def zone_at(latitude: float, longitude: float) -> str | None:
    from tzfpy import get_tz

    return _zones().get((get_tz(longitude, latitude) or "").lower())


def is_southern(zone: str | None) -> bool:
    return zone in _southern()


@cache
def _southern() -> frozenset[str]:
    rows = _rows(files("tzdata") / "zoneinfo" / "zone.tab", "\t")
    return frozenset(zone for _, place, zone, *_ in rows if place.startswith("-"))


@cache
def _zones() -> dict[str, str]:
    """Names like Europe/Berlin. Bare ones such as EST never change to summer time, so mislead."""
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    return {name.lower(): name for name in names if "/" in name or name == "UTC"}


@cache
def _places() -> dict[str, list[str]]:
    folder = files("tzdata") / "zoneinfo"
    countries = dict(_rows(folder / "iso3166.tab", "\t"))
    official: defaultdict[str, list[str]] = defaultdict(list)
    for code, _, zone, *_ in _rows(folder / "zone.tab", "\t"):
        official[_plain(countries[code])].append(zone)
        official[_plain(zone.rpartition("/")[2])].append(zone)
    ours: defaultdict[str, list[str]] = defaultdict(list)
    for zone, names in _rows(files("core.reminders") / "cities.txt", ": "):
        for name in names.split(", "):
            ours[_plain(name)].append(zone)
    older = {_plain(zone.rpartition("/")[2]): [zone] for zone in _zones().values()}
    places = older | official
    for name, zones in ours.items():
        # A namesake abroad stays a choice; a country's list is cut to the zones most people mean.
        abroad = official[name] if len(official.get(name, ())) == 1 else []
        places[name] = zones + abroad
    return {name: list(dict.fromkeys(zones)) for name, zones in places.items()}


def _rows(file: Traversable, separator: str) -> Iterator[list[str]]:
    rows = file.read_text(encoding="utf-8").splitlines()
    return (row.split(separator) for row in rows if not row.startswith("#"))


def _plain(name: str) -> str:
    return re.sub(r"[^a-z0-9+]", "", unaccented(name).lower())
