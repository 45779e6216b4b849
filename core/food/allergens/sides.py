"""What the steps only suggest eating with a dish: `Serve with crusty bread`."""

import re

_OFFERED = "serve|enjoy|eat|pair|accompan|good|great|delicious|lovely|nice|excellent|perfect|goes"
_BETWEEN = (
    "it|them|this|these|hot|warm|cold|chilled|immediately|at once|straight away|right away|well"
    "|very|especially|as is|as it is|alone|plain|on its own|by itself|or|either|along|together"
)
_SIDE = re.compile(
    rf"\b(?:{_OFFERED})(?:s|d|ed|en|y|ied|iment)?(?:,? (?:{_BETWEEN}))*"
    r" (?:with|alongside|beside|by|over|on|to|as an? (?:side(?: dish)?|accompaniment) \w+) "
    r"(?P<side>[^.;!?\n]*)"
)
# `the bacon` is an ingredient, though the list may have lost it, and so is what goes on top.
_IN_THE_DISH = re.compile(
    r"\b(?:the(?! side)|then|top|topped|over|(?:sprinkl|garnish|drizzl|scatter|add|stir|mix|pour"
    r"|spoon|toss|dust|brush|fold|crumbl)(?:e|ed|red)?)\b"
)


def without_sides(steps: str) -> tuple[str, list[str]]:
    """The steps without their suggestions, and the suggestions, in lower case."""
    sides: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if _IN_THE_DISH.search(found["side"]):
            return found[0]
        sides.append(found[0])
        return ","

    return _SIDE.sub(set_aside, steps.lower()), sides
