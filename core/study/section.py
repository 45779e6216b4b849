"""One table of a study file, read key by key. A mistake is refused with the key's whole path."""

import re
from collections.abc import Collection, Iterable
from typing import Any, NoReturn

from core.errors import Refusal

MOST_CHOICES, MOST_TAPS = 12, 100
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,31}")  # fits a deep link and a button


class Section:
    """A TOML table that knows its own path, and may hold only the given keys."""

    def __init__(self, values: object, path: str, keys: Collection[str]) -> None:
        if not isinstance(values, dict):
            raise Refusal(f"{path} must be a table.")
        self.values: dict[str, Any] = values
        self.prefix = f"{path}." if path else ""
        for key in values:
            if key not in keys:
                self.refuse(key, f"is not a setting; those here are {', '.join(keys)}")

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise Refusal(f"{self.prefix}{key} {problem}.")

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if value is None:
            self.refuse(key, "is missing")
        return self._text(key, value, longest)

    def name(self, key: str) -> str:
        value = self.text(key, 200).lower()
        if not _NAME.fullmatch(value):
            self.refuse(key, "must be up to 32 letters, digits, - or _, with no spaces")
        return value

    def choice(self, key: str, among: Collection[str], default: str | None = None) -> str:
        value = self.text(key, 200, default)
        if value.lower() not in among:
            self.refuse(key, f"is “{value}”, and must be one of {', '.join(among)}")
        return value.lower()

    def flag(self, key: str, default: bool) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            self.refuse(key, "must be true or false, without quotes")
        return value

    def count(self, key: str, default: int, least: int = 0, most: int = MOST_TAPS) -> int:
        value = self.values.get(key, default)
        if type(value) is not int or (key in self.values and not least <= value <= most):
            self.refuse(key, f"must be a whole number from {least} to {most}")
        return value

    def some_of(self, key: str, among: Collection[str]) -> tuple[str, ...]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or any(value not in list(among) for value in values):
            self.refuse(key, f"must be a list of any of {', '.join(among)}")
        self.distinct(key, values)
        return tuple(values)

    def share(self, key: str) -> float | None:
        value = self.values.get(key)
        if value is not None and (type(value) not in (int, float) or not 0 <= value <= 1):
            self.refuse(key, "must be a number from 0 to 1, without quotes")
        return None if value is None else float(value)

    def labels(self, key: str, default: tuple[str, ...]) -> tuple[str, ...]:
        values = self.values.get(key, list(default))
        if not isinstance(values, list) or not 2 <= len(values) <= MOST_CHOICES:
            self.refuse(key, f"must be a list of 2 to {MOST_CHOICES} texts")
        labels = [self._text(f"{key}[{n}]", value, 40) for n, value in enumerate(values, 1)]
        self.distinct(key, labels)
        return tuple(labels)

    def tables(self, key: str, keys: Collection[str], least: int, most: int) -> list["Section"]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or not least <= len(values) <= most:
            self.refuse(key, f"must be {least} to {most} tables, each headed [[{key}]]")
        return [Section(value, f"{key}[{n}]", keys) for n, value in enumerate(values, 1)]

    def distinct(self, key: str, names: Iterable[str]) -> None:
        listed = list(names)
        for name in listed:
            if listed.count(name) > 1:
                self.refuse(key, f"has “{name}” twice")

    def _text(self, key: str, value: object, longest: int) -> str:
        if not isinstance(value, str) or not value.strip():
            self.refuse(key, "must be some text in quotes")
        if len(value.strip().encode("utf-16-le")) > 2 * longest:  # as Telegram counts
            self.refuse(key, f"is longer than {longest:,} characters")
        return value.strip()
