"""Oven and meat temperatures on the cook's own scale."""

import re

from core.plan.household import Units

_TEMPERATURE = re.compile(
    r"(?<![\d.])(?:(\d{2,3}) ?(?:[-–]|to) ?)?(\d{2,3}) ?(?:[°º]|degrees) ?([CF])\b"
)


def with_temperatures(step: str, units: Units) -> str:
    """The step with °F after each °C, or the reverse, unless it gives the cook's scale already."""
    wanted = "C" if units == "metric" else "F"
    if any(found[3] == wanted for found in _TEMPERATURE.finditer(step)):
        return step

    def both(found: re.Match[str]) -> str:
        degrees = [str(_degrees(int(number), wanted)) for number in found.groups()[:2] if number]
        return f"{found[0]} / {'–'.join(dict.fromkeys(degrees))}°{wanted}"

    return _TEMPERATURE.sub(both, step)


def _degrees(other: int, wanted: str) -> int:
    """Ovens go by the marks on their dials; meat and sugar need the true figure."""
    if wanted == "F":
        exact, step = other * 1.8 + 32, 25 if other >= 140 and other % 10 == 0 else 1
    else:
        exact, step = (other - 32) / 1.8, 10 if other >= 275 and other % 25 == 0 else 1
    return round(exact / step) * step
