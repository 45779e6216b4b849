"""What each line of a typed recipe is: a heading, a list item, a fact or plain text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from core.food.text.names import foods_in
from db.readers.fields import key
from db.readers.lists import BULLET, NUMBERING
from db.readers.markup import without_markup
from db.readers.prose import DECLARED
from db.readers.values import link, minutes, text

AMOUNT = re.compile(
    r"(?:\d|[¼-¾⅐-⅞])(?![\d\s]*-?(?:min|hour|hr|ingredient))"
    r"|(?:an? )?(?:pinch|handful|splash|dash|knob|bunch|few|couple|half)\b",
    re.I,
)
_SECTIONS = {
    "lines": r"(?:the |main )?ingredients?(?: list| needed)?|(?:what )?you(?:'ll|’ll| will)? need"
    r"|shopping list",
    "steps": r"(?:cooking |prep |the )?(?:directions?|instructions?|method|steps|procedure)"
    r"|preparation|how to(?: make| cook)?(?: it)?|what to do",
    "other": r"(?:recipe |cook's |chef's )?(?:notes?|tips?)|equipment|tools|description|story"
    r"|(?:dishes/)?utensils(?: needed)?|nutrition(?:al)?(?: facts| info\w*)?|variations?|storage"
    r"|contribut(?:ions?|ors?)|closing remarks|references|introduction|substitutions?"
    rf"|serving suggestions?|(?=[\w ]{{4,30}}:?$)(?:{DECLARED})",
}
_SECTION = re.compile(
    r"\W*(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _SECTIONS.items()) + r")"
    r"(?P<aside> ?\([^()]*\)| for [^:.]{1,40})?(?:[^\w:]*$| ?: ?(?P<rest>.*))",
    re.I,
)
_HEADING = re.compile(r"(#{1,6})(?!#)\s*(?=\S)|(?:title|name|recipe(?: name)?) ?: ?(?=\S)", re.I)
_HASHTAGS = re.compile(r"#\w+(?: #\w+)+")
_RULE = re.compile(r"([-=*_~])(?: ?\1){2,}|[:\s-]*+\|[|:\s-]*+|```\w*")
_PICTURES = re.compile("^[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d ]+")
_FACT = re.compile(r"([^\W\d][\w ()]{1,24}?)(?: ?: ?| (?=\d|about \d))(\S.*)")
_FACTS = (
    "servings", "minutes", "preparing", "cooking", "waiting", "cuisine", "course",
    "tags", "source", "licence", "url", "photo", "calories",
)  # fmt: skip
# Only above the ingredients: lower down, "Form: roll into balls" is a step.
_STATED = re.compile(r"(form|active minutes|equipment|traits|ahead|appeal|photo) ?: ?(\S.*)", re.I)
_REMARK = re.compile(
    rf"(?=[\w ]{{4,30}}:)({DECLARED}|notes?|tips?|variations?|storage|equipment) ?: ?(\S.*)", re.I
)
_CONTAINS = re.compile(r"(may contain|contains) (\S.*)", re.I)
_TIMES = ("minutes", "preparing", "cooking", "waiting")
_TIME = re.compile(r"(?:prep|cook|total|additional)\w* time")
_BARE_FACT = re.compile(
    r"(?:for )?(?P<servings>\d[\d –-]* ?(?:servings?|portions?|people))"
    r"|(?:about |takes )?(?P<minutes>\d[\d –-]* ?(?:min|mins|minutes|hours?))",
    re.I,
)
_SHORT = 60  # characters; lines as short as `1 onion` and `Serves 4` recur
_BETWEEN_FACTS = re.compile(r" ?[|·•] ?|[,.;] (?=[^\W\d][\w ]{1,24}[: ] ?\d)")


class Line(NamedTuple):
    number: int
    text: str  # without its marks; for a section's name, whatever follows the colon
    gap: bool = False  # an empty line comes before it
    indented: bool = False
    mark: str = ""  # "-" for a bullet, "1" for a number
    level: int = 0  # of a Markdown heading
    section: str | None = None  # "lines", "steps" or "other", where one begins
    name: str = ""  # of that section, as written
    facts: tuple[tuple[str, str], ...] = ()  # such as ("servings", "4")

    @property
    def is_plain(self) -> bool:
        return not (self.section or self.facts)


def lines_of(raw: Iterable[str]) -> list[Line]:
    """The lines that say something."""
    lines: list[Line] = []
    gap, begun, above = True, False, ""
    for number, written in enumerate(raw, 1):
        if not written:
            gap = True
            continue
        plain = _plain(written)
        if not plain or _RULE.fullmatch(plain) or _HASHTAGS.fullmatch(plain):
            if plain.startswith("===") and not gap:
                lines[-1] = lines[-1]._replace(level=1)
            elif "|" in plain and not gap and "|" in above:  # a table's header
                _drop_header(lines)
            gap = True
            continue
        if lines and plain[0].isdigit() and _is_label(lines[-1]):  # as copied from a web page
            plain = f"{lines.pop().text.rstrip(':')}: {plain}"
        kind = (_classified if len(plain) > _SHORT else _remembered)(plain, begun)
        line = Line(number, kind.text, gap, written[0].isspace(), *kind[4:])
        begun = line.level != 1 and (begun or bool(line.section or AMOUNT.match(line.text)))
        if gap := not (line.text or line.section):
            continue
        lines.append(line)
        above = plain
    return lines


def _drop_header(lines: list[Line]) -> None:
    """A table's header says nothing, unless it is all that announces the ingredients.

    Markdown has no table without one, so an ingredient may stand in its place, and that stays.
    """
    if "ingredient" not in (said := lines[-1].text.lower()) and (
        AMOUNT.match(said) or foods_in(said)
    ):
        return
    header = lines.pop()
    current = next((line.section for line in reversed(lines[-200:]) if line.section), None)
    if current != "lines" and "ingredient" in said:
        lines.append(Line(header.number, "", section="lines"))


def _plain(written: str) -> str:
    plain = text(written).removeprefix("> ")
    bare = without_markup(plain)
    return plain if bare is plain or _RULE.fullmatch(plain) else bare


def _is_label(line: Line) -> bool:
    name = line.text.lower().rstrip(":")
    return line.is_plain and (
        name in ("servings", "serves", "yield") or bool(_TIME.fullmatch(name))
    )


def _classified(plain: str, begun: bool) -> Line:
    """All that does not depend on where the line stands."""
    mark, level = "", 0
    if found := _HEADING.match(plain):
        level = len(found[1] or "#")
    elif found := NUMBERING.match(plain):
        mark = "1"
    elif found := BULLET.match(plain):
        mark = "-"
    plain = plain[found.end() :] if found else plain
    plain = _PICTURES.sub("", plain.rstrip("# ") if level else plain)
    if plain.startswith("|"):
        plain, mark = text(plain.replace("|", " ")), "-"
    line = Line(0, plain, mark=mark, level=level)
    if not (begun or level or mark == "1") and (stated := _STATED.fullmatch(plain)):
        return line._replace(facts=((stated[1], stated[2]),))
    if not level and (remark := _REMARK.fullmatch(plain) or _CONTAINS.fullmatch(plain)):
        return line._replace(facts=((remark[1], remark[2]),))
    if not mark and (section := _SECTION.match(plain)):
        return _section(line, section)
    if mark == "1" or level or len(plain) > 300:
        return line
    facts = _facts(plain, begun)
    # "Serving: 2 tbsp peanuts" among the ingredients must not vanish with its allergen.
    return line if not facts or (begun and foods_in(plain)) else line._replace(facts=facts)


_remembered = lru_cache(maxsize=4096)(_classified)


def _section(line: Line, found: re.Match[str]) -> Line:
    name = next(name for name in _SECTIONS if found[name])
    rest = found["rest"] or ""
    if name == "other" and rest:  # a remark in passing, after which the list goes on
        return line
    if name == "steps" and len(rest) < 20 and rest[:1].isdigit() and minutes(rest):
        return line._replace(facts=(("prep", rest),))
    return line._replace(text=rest, section=name, name=found[name])


def _facts(plain: str, begun: bool) -> tuple[tuple[str, str], ...]:
    """What a line such as "Serves 4 | Prep: 10 min" states; nothing unless all of it is facts."""
    if " " not in plain and link(plain):
        return (("url", plain),)
    facts = []
    for part in _BETWEEN_FACTS.split(plain.strip("()")):
        if not (fact := _fact(_PICTURES.sub("", part), begun)):
            return ()
        facts.append(fact)
    return tuple(facts)


def _fact(part: str, begun: bool) -> tuple[str, str] | None:
    if bare := _BARE_FACT.fullmatch(part):
        return str(bare.lastgroup), part
    found = _FACT.fullmatch(part)
    if not found or not (known := key(found[1])) or known.field not in _FACTS:
        return None
    if ":" not in part and known.field not in (*_TIMES, "servings"):
        return None
    is_step = begun and part.lower().startswith("cook ") and "time" not in part.lower()
    return None if is_step else (found[1], found[2])
