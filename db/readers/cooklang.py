"""Cooklang, in which the ingredients are marked inside the steps (cooklang.org/docs/spec)."""

import re
from collections.abc import Iterator
from typing import Any

from db.readers.document import MAX_TEXT, Document, Record
from db.readers.matter import front_matter
from db.readers.prose import REST

_COMMENT = re.compile(r"\[-(.{0,2000}?)-\]|(?<!-)--(?!-)([^\n]*)", re.S)
_MARKED = re.compile(
    r"(?P<mark>[@#~])(?P<flags>[@&?+-]*)(?P<earlier>\([^()]*\))?"
    r"(?:(?P<words>(?:\.{1,2}/)?(?:[^@#~{}.,;!?\n]|\.(?=\S)){0,100})\{(?P<amount>[^{}]*)\}"
    r"|(?P<word>[^\W\d][\w'’-]*))(?:\((?P<note>[^()]*)\))?"
)


def read_cooklang(document: Document) -> Iterator[tuple[str, Record]]:
    matter, lines = front_matter(document.text(MAX_TEXT))
    body = "\n".join(lines)
    asides = ["".join(comment) for comment in _COMMENT.findall(body)]
    record: dict[str, Any] = {"ingredients": [], "steps": [], "notes": [], REST: asides}
    for block in _blocks(_COMMENT.sub("", body)):
        if block.startswith(">>"):
            name, _, value = block[2:].partition(":")
            matter[name.strip().lower()] = value.strip()
        elif block.startswith(">"):
            record["notes"].append(block.replace("> ", "").lstrip(">"))
        elif block.startswith("="):
            if name := block.strip("= "):
                record["ingredients"].append(f"{name}:")
                record["steps"].append(f"# {name}")
        else:
            record["steps"].append(_MARKED.sub(_as_read, block))
            record["ingredients"] += filter(None, map(_ingredient, _MARKED.finditer(block)))
    stated = {f"{name} 1" if name in record else name: value for name, value in matter.items()}
    titled = any(name == "title" and value for name, value in matter.items())
    title = {} if titled else {"title": document.title}
    yield "", record | stated | title


def _blocks(body: str) -> Iterator[str]:
    """An empty line ends a step. A section's name or a fact is a line by itself."""
    apart = re.sub(r"(?m)^[ \t]*((?:=|>>).*)$", r"\n\1\n", body)
    return filter(None, (" ".join(block.split()) for block in re.split(r"\n\s*\n", apart)))


def _name(found: re.Match[str]) -> str:
    return (found["words"] or found["word"] or "").split("|")[0].split("/")[-1].strip()


def _amount(found: re.Match[str]) -> str:
    return " ".join(re.sub(r"[%=*]", " ", found["amount"] or "").split())


def _as_read(found: re.Match[str]) -> str:
    note = f" ({found['note']})" if found["note"] else ""
    if found["mark"] == "~":
        return (_amount(found) or _name(found)) + note
    return _name(found) + note


def _ingredient(found: re.Match[str]) -> str:
    if found["mark"] != "@" or found["earlier"] or ("&" in found["flags"] and not _amount(found)):
        return ""
    linked = "@" in found["flags"] or (found["words"] or "").startswith(".")
    name = f"[recipe:{_name(found)}]" if linked else _name(found)
    notes = (found["note"], "optional" if "?" in found["flags"] else "")
    return ", ".join(filter(None, (f"{_amount(found)} {name}".strip(), *notes)))
