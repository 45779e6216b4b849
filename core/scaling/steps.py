"""A recipe's steps for another number of servings.

What is shared out of the whole grows with it: `140 g of the breadcrumbs`, `two of the eggs`, `into
8 patties`. Times, temperatures, sizes and what goes into each piece stay as they are.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.food.ingredients.amounts import Quantity, read_amounts
from core.food.ingredients.units import CONTAINERS, UNITS, plural
from core.food.lines import parse_line
from core.food.table import food_table
from core.plan.household import Units
from core.recipe import Ingredient, Recipe
from core.scaling.lines import scale
from core.scaling.measures import Measure, count, nearest
from core.scaling.temperatures import with_temperatures

_SPELT = "one|two|three|four|five|six|seven|eight|nine|ten|twelve|sixteen|eighteen|twenty"
_NUMBER = re.compile(
    rf"(?<![\w/⁄.,×–$£€#-])(?:\d|[¼-¾⅐-⅞]|(?:{_SPELT}|half an?|a dozen)\b"
    r"|an? (?=(?:tablespoon|teaspoon|pound|ounce|pint|quart|litre|liter) of))",
    re.I,
)
_REACH = 120  # characters on either side of a number that can bear on it
_CLAUSE_BREAK = re.compile(r"[.!?] |[;:]|, (?:then|and) | then ")
# `in` straight after a figure is inches, as in `4 in squares`, unless it is `4 in a tin`.
_ENDS_A_QUANTITY = re.compile(
    r"[;:()]|,(?!\d)|\. | (?:and the|of the|with|for) |(?<![\d¼-¾⅐-⅞]) in | in (?:an?|the) "
)
_NAME = re.compile(
    r"(?:(?! (?:and|or|in|into|on|onto|over|with|to|for|from|at|until|if|as|per|a|is|are)\b)"
    r"(?: [^\W\d¼-¾⅐-⅞][\w'’-]*)){0,6}"
)
_RESTATED = re.compile(r"\.? ?(?:\(|/|plus |\+ )(?:about |approx\.? )? ?(?=[\d¼-¾⅐-⅞])")
_VESSELS = (
    r"(?:tin|pan|saucepan|skillet|dish|pot|stockpot|casserole|oven|cooker|bowl|basin|mou?ld|tray"
    r"|ramekin|jar|jug|measure|scoop|ladle|can|bottle|bag|container|package|packet|capacity|glass)"
)
_SHAPES = {
    "ball", "meatball", "patty", "burger", "cake", "round", "disc", "disk", "oval", "log", "mound",
    "portion", "cutlet", "bun", "roll", "dumpling", "fritter", "pancake", "parcel", "sausage",
    "croquette", "skewer", "bowl", "plate", "glass", "ramekin", "mould", "mold", "sandwich",
    "hollow", "well", "nest", "pile", "serving", "case", "kebab", "loaf", "circle", "wrapper",
    "finger", "heap", "block", "helping", "lid", "gap", "space", "hole", "mug", "cup",
}  # fmt: skip
_CUTS = {"piece", "part", "square", "triangle", "rectangle", "strip"}  # of dough, not of an onion
_SINGULARS = {plural(one): one for one in _SHAPES | _CUTS}
_SHAPED = re.compile(rf"((?: [\w-]+,?){{0,3}}?) ({'|'.join(_SINGULARS)})\b")
_A_SIZE = re.compile(
    r"\)?(?: (?!(?:of|the|in|into|to|on|over|from|and|per) )[\w-]+){0,2}"
    rf" (?:{_VESSELS}(?:e?s)?|{'|'.join(_SINGULARS)})\b",
    re.I,
)
_SHAPING = re.compile(
    r"\b(?:into|in|among|amongst|between|along|onto|makes?|form|shape|roll|space|cut|out|line|soak"
    r"|fill|grease|butter|have|get|yields?|spoon|clear|put|on|over|each of)"
    r"(?: about| around| roughly)? $",
    re.I,
)
_MADE = r"(?:dough|batter|mixture|filling|pastry)"
_DIVIDING = re.compile(rf"\b(?:divide|shape|form|portion|make|get|filo|{_MADE})\b", re.I)
# `3 minutes on each side` and `1 tsp each of salt and pepper` are not amounts for each piece.
_IDLE_EACH = re.compile(
    rf"each of (?:\d|{_SPELT})"
    r"|(?:each|per|every) (?:side|other|addition|time|\d+ min|few)"
    r"|(?:minutes?|seconds?) (?:each|per(?= batch))"
    r"|(?:spoons?|tsp|tbsp|cups?|\bg|ml)\.? each (?:of )?[a-z ]{3,30}(?:,| and )",
    re.I,
)
_EACH = re.compile(r"\b(?:each|every|per|apiece|at a time|by one)\b", re.I)
_LADLED = re.compile(
    rf"\b(?:drop|scoop|ladle|pour|spoon|place|put|take|use|using|spread)\b.*{_MADE}"
)
_FOR_OTHERS = re.compile(r"\([^()]*\bfor \d+(?: servings| people|\))")  # `(2 tbsp for 4)`
_UNITS_THAT_ARE_THINGS = re.compile(
    r" (?!or |to )(?:[a-z]+ )*(?:pieces|balls|portions|squares|strips|mugs|glasses|bowls|cups)$"
)
_THE_OTHERS = re.compile(rf"\bthe (?:other|remaining) (?:\d+|{_SPELT})(?=[.,;]| in the same)")
_SHARES = {2: "half", 3: "third", 4: "quarter"}
_TIN_SIZE = re.compile(
    rf"\d ?-?(?:cm|inch|in\b|\"|g\b|lb|litre|quart)(?: [\w-]+){{0,2}} {_VESSELS}"
)


def scale_steps(recipe: Recipe, factor: float, units: Units) -> list[str]:
    method = _Method(recipe.ingredients, recipe.servings, factor, units)
    return [with_temperatures(method.rewritten(step), units) for step in recipe.steps]


def names_a_tin(step: str) -> bool:
    """Whether the step gives the size of a tin or a pan, which suits the recipe as written."""
    return bool(_TIN_SIZE.search(step))


@dataclass(frozen=True)
class _Method:
    lines: Sequence[Ingredient]
    servings: float
    factor: float
    units: Units

    def rewritten(self, step: str) -> str:
        if self.factor != 1:
            step = _THE_OTHERS.sub("the rest", step)
        done, copied, position = [], 0, 0
        while number := _NUMBER.search(step, position):
            start = number.start()
            before = _CLAUSE_BREAK.split(step[max(0, start - _REACH) : start])[-1]
            length, new = self._amount(before, step[start : start + _REACH])
            position = max(start + length, number.end())
            if new is not None:
                done += [step[copied:start], new]
                copied = position
        return "".join(done) + step[copied:]

    def _amount(self, before: str, text: str) -> tuple[int, str | None]:
        """The length of the amount that `text` starts with, and what replaces it, if anything."""
        found = _leading(text)
        if not found:
            return 0, None
        worded = _UNITS_THAT_ARE_THINGS.search(text, 0, found.end)
        if worded and (found.unit != "cup" or _are_vessels(before, text[found.end :])):
            found = found._replace(end=worded.start(), unit=None)
        end = _with_restatements(text, found) if found.measured else found.end
        after = _CLAUSE_BREAK.split(text[end:])[0]
        name = _matched(_NAME, after)
        if "(" in before.rpartition(")")[2] and _FOR_OTHERS.search(
            before + text.partition(")")[0] + ")"
        ):
            return end, None
        if found.measured:
            ladled = _LADLED.search(before.lower() + name)
            if (
                ladled
                or _is_a_size(before, text[:end], after)
                or _is_for_each(before, text[:end], after)
            ):
                return end, None
            line = text[:end] + name * self._is_listed_alike(text[:end] + name)
            return len(line), self._scaled(line)
        numbers_the_step = not before and not name[1:2].islower()
        fixed = self.factor == 1 or numbers_the_step or re.search("third|quarter", text[:end])
        if fixed or _is_for_each(before, text[:end], _own(after)):
            return end, None
        if listed := self._listed(text[:end] + name):
            shared_out = _is_for_each(before, text[:end], after)
            return (end, None) if shared_out else self._of_a_food(found, text[:end], name, listed)
        return self._of_pieces(found, before, after)

    def _scaled(self, line: str) -> str:
        return scale(parse_line(line), self.factor, self.units)

    def _is_listed_alike(self, phrase: str) -> bool:
        """Only then may its food turn cups into grams: `1 cup potato water` weighs no potato."""
        said = parse_line(phrase)
        return any(
            line.food == said.food and _is_weighed(line) == _is_weighed(said) for line in self.lines
        )

    def _listed(self, phrase: str) -> Ingredient | None:
        """The line that counts the food which the phrase counts."""
        said = parse_line(phrase.replace(" of the ", " ", 1))
        kin = food_table().family(said.food) if said.food else ()
        alike = (line for line in self.lines if line.food in kin and line.amount)
        counted = (line for line in alike if line.unit == said.unit or said.unit in CONTAINERS)
        return next(counted, None)

    def _of_a_food(
        self, found: Quantity, number: str, name: str, listed: Ingredient
    ) -> tuple[int, str | None]:
        """`Two of the eggs` becomes a share of them when it comes to no whole number."""
        if not name.startswith(" of the ") or found.unit:
            return len(number + name), self._scaled(number + name)
        wanted = found.amount * self.factor
        share = Fraction(found.amount / (listed.amount or 1)).limit_denominator(4)
        if wanted % 1 and wanted < 3 and 0 < share < 1:
            part = _SHARES[share.denominator]
            many = f"{_SPELT.split('|')[share.numerator - 1]} {part}s"
            return (
                found.end,
                many if share.numerator > 1 else part if part == "half" else f"a {part}",
            )
        return found.end, str(Measure(count(wanted, divisible=False)))

    def _of_pieces(self, found: Quantity, before: str, after: str) -> tuple[int, str | None]:
        """Two or three pieces are often a base and a lid, or the strands of a plait."""
        shape = _SHAPED.match(after) if not found.unit else None
        noun = _SINGULARS[shape[2]] if shape else found.unit
        bare = not found.unit and re.match(r"$|[.,]| and ", after)
        divided = (noun in _CUTS or bare) and (found.amount >= 12 or _DIVIDING.search(before))
        enough = found.amount > 3 or found.amount == self.servings > 1
        if not (enough and _SHAPING.search(before) and (noun in _SHAPES or divided)):
            return found.end, None
        ends = [amount * self.factor for amount in (found.amount, found.upper) if amount]
        counts = [max(1, round(nearest(amount, (0, 1)))) for amount in ends]
        number = "–".join(map(str, dict.fromkeys(counts)))
        if after[1:2].isdigit() and counts[-1] <= 10 and len(set(counts)) == 1:
            number = _SPELT.split("|")[counts[-1] - 1]  # `six 10 cm rounds`
        if shape:
            return (
                found.end + shape.end(),
                f"{number}{shape[1]} {noun if counts[-1] == 1 else shape[2]}",
            )
        word = Measure(counts[-1], found.unit or ("portion" if number == "1" else None)).unit_word
        return found.end, f"{number} {word}".rstrip()


def _leading(text: str) -> Quantity | None:
    """The quantity that the text starts with. A time, a length or a temperature is none."""
    head = _ENDS_A_QUANTITY.split(text, 1)[0]
    first = next(iter(read_amounts(head).scaling), None)
    if not first or first.start or first.unit in ("cm", "inch"):
        return None
    return first._replace(end=len(re.sub(" (?:of|and)$", "", head[: first.end])))


def _with_restatements(text: str, found: Quantity) -> int:
    """Where `1 cup (240 ml)` or `1 cup plus 2 tbsp` ends."""
    end = found.end
    while gap := _RESTATED.match(text, end):
        again = _leading(text[gap.end() :])
        if not again or not again.measured:
            break
        end = gap.end() + again.end
    return end + text.startswith(")", end) if "(" in text[:end] else end


def _are_vessels(before: str, after: str) -> bool:
    """`Spoon into four cups`, and not `pour in 4 cups water` or `reduce to 4 cups`."""
    filled = re.search(r"\b(?:in|into|among|between) $", before)
    return bool(filled and re.match(r"$|[.,;]| (?:and|for|to)\b", after))


def _is_weighed(line: Ingredient) -> bool:
    return not (line.unit and UNITS[line.unit].millilitres)


def _is_a_size(before: str, amount: str, after: str) -> bool:
    """`a 900 g loaf tin`, `a 2-quart dish`, `50 g balls`."""
    attributive = re.search(r"\d-[a-z]", amount) or re.search(r"\b(?:an?|\d) \(?$", before)
    return bool(attributive or _A_SIZE.match(after))


def _is_for_each(before: str, amount: str, after: str) -> bool:
    near = (before.rpartition(", ")[2] or before) + amount + after  # a list shares its `each`
    return before.lower().startswith("for each") or bool(_EACH.search(_IDLE_EACH.sub("", near)))


def _own(after: str) -> str:
    """The words that belong to a count: `flatten each` is no part of `8 balls and flatten each`."""
    return re.split(r",| and | of (?:about )?\d", after)[0]


def _matched(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.match(text)
    return found[0] if found else ""
