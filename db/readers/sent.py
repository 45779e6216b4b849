"""A file that someone sent to the bot, read within tighter bounds than an import's."""

import io
from collections.abc import Iterator
from itertools import islice

from core.errors import Refusal
from core.recipe import Draft
from db.readers import formats
from db.readers.archives import ALWAYS_UNPACKED, Budget, unpack
from db.readers.document import Document, Skipped

_MOST_SKIPPED = 1000


def read_sent(content: bytes, name: str, most: int) -> tuple[list[Draft], list[Skipped]]:
    """Its recipes and what was left out. Refused, in words for the chat, if there are too many."""
    drafts: list[Draft] = []
    skipped: list[Skipped] = []
    try:
        for item in _items(Document(name, io.BytesIO(content)), most):
            if isinstance(item, Draft):
                drafts.append(item)
            else:
                skipped.append(item)
            if len(drafts) > most:
                raise Refusal(f"it has over {most} recipes, which is the most I can keep for you")
            if len(skipped) > _MOST_SKIPPED:
                raise Refusal(f"over {_MOST_SKIPPED:,} of its entries are not recipes")
        if not drafts:
            raise Refusal(skipped[0].reason if skipped else "it has no recipes")
    except Refusal as refusal:
        raise Refusal(f"Nothing was saved from that file: {refusal}.") from None
    return drafts, skipped


def _items(file: Document, most: int) -> Iterator[Draft | Skipped]:
    """A bad member of an archive is left out whole, and the others are still read."""
    for document in unpack(file, formats.wanted, Budget(ALWAYS_UNPACKED)):
        if document is file:
            yield from formats.read(file)
            continue
        try:
            yield from list(islice(formats.read(document), most + _MOST_SKIPPED + 1))
        except Refusal as refusal:
            yield Skipped(document.name, str(refusal))
