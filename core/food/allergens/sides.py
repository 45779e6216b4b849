"""What the steps only suggest eating with a dish: `Serve with crusty bread`."""

import re

_CUES = (
    "serve", "enjoy", "eat", "pair", "accompan", "good", "great", "delicious", "lovely",
    "nice", "excellent", "perfect", "goes", "alongside",
)  # fmt: skip
_WORD = re.compile(r"[a-z]+")
_SERVED = ("serv", "enjo", "eat", "acco")
_LINK = r" (?:with|alongside|beside|as an? (?:side(?: dish)?|accompaniment|garnish|dip) \w+) "
_MANNER = (
    "it|them|this|these|hot|warm|cold|chilled|immediately|at once|straight away|right away|well"
    "|very|especially|as is|as it is|alone|plain|on its own|by itself|or|either|along|together"
)
_NEXT = re.compile(rf"(?:,? (?:{_MANNER}))*,?(?:{_LINK}| (?:by|over|on|to) )")
_LATER = re.compile(rf"[^.;!?\n]{{0,40}}?{_LINK}")  # `serve the curry in bowls with`
_REST = re.compile(r"[^.;!?\n]*")
_GOES_IN = (
    r"\b(?:then|top|topped|over|(?:sprinkl|garnish|drizzl|scatter|add|stir|mix|pour|spoon|toss"
    r"|dust|brush|fold|crumbl|fill|stuff|cover|dress|coat|spread|wrap)(?:e|[pr]?ed)?)\b"
)
_DONE_TO_IT = re.compile(rf"{_GOES_IN}(?! (?:for|to|on) $)|\band \w+ with $")
# `the bacon` is an ingredient, though the list may have lost it, and so is what goes on top.
_IN_THE_DISH = re.compile(rf"{_GOES_IN}|\bthe\b(?! side)")


def without_sides(steps: str) -> tuple[str, list[str]]:
    """The steps without their suggestions, and the suggestions, in lower case."""
    steps, kept, sides, position = steps.lower(), [], [], 0
    for cue in _cues(steps):
        start = cue.start() >= position and _side_starts(steps, cue)
        side = _REST.match(steps, start) if start else None
        if side and not _IN_THE_DISH.search(side[0]):
            kept.append(steps[position : side.start()])
            sides.append(f"with {side[0]}")
            position = side.end()
    return "".join((*kept, steps[position:])), sides


def _cues(steps: str) -> list[re.Match[str]]:
    """Found one by one, which is several times quicker than a pattern of them all."""
    places = []
    for cue in _CUES:
        at = steps.find(cue)
        while at >= 0:
            if not steps[at - 1 : at].isalpha():  # `heat` and `reserve`
                places.append(at)
            at = steps.find(cue, at + 1)
    return [word for at in sorted(places) if (word := _WORD.match(steps, at))]


def _side_starts(steps: str, cue: re.Match[str]) -> int | None:
    if cue[0] == "alongside":
        return cue.end()
    link = _NEXT.match(steps, cue.end())
    if not link and cue[0].startswith(_SERVED):
        link = _LATER.match(steps, cue.end())
    return link.end() if link and not _DONE_TO_IT.search(link[0]) else None
