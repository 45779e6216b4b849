"""Markdown and templates, which a cook should never see."""

import re

HEADING = re.compile(r"#{1,6}\s+|#{2,6}(?=\w)")
RECIPE_LINK = re.compile(r"\[recipe:([^\[\]]*)\]|#r/\d+")  # Paprika's and Nextcloud's

_MARKED = re.compile(r"\*|_|`|\{|\[|#r/")  # with no class, it is found sooner
_IMAGE = re.compile(r"!\[[^\[\]]*\]\([^()]*\)")
_LINK = re.compile(r"\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)")
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]{1,300})\1(?!\w)"
    r"|https?://\S+"  # passed over, since the underscores of an address are its own
)
_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}|\{([#%])[^{}]*\2\}")


def without_markup(line: str) -> str:
    """A line without its emphasis, links and templates. A heading keeps its mark."""
    if not _MARKED.search(line):
        return line
    line = RECIPE_LINK.sub(r"\1", _LINK.sub(r"\1", _IMAGE.sub("", _TEMPLATE.sub(_filled, line))))
    line = _EMPHASIS.sub(lambda found: found[2] or found[0], line)
    return " ".join(re.sub(r"\*{2,}|\{\{|\}\}", "", line).split())


def _filled(template: re.Match[str]) -> str:
    inner = (template[1] or "").strip()
    if inner.startswith(("<", "%")):  # a site generator's
        return ""
    if inner.startswith("ingredients["):
        return "the ingredient"
    if scaled := re.fullmatch(r"scale\((.*)\)", inner):
        return scaled[1]
    name, *arguments = inner.split("|")  # a wiki's
    return " ".join(arguments[:2] if name.lower() == "convert" else arguments) or name
