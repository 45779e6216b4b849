"""What a turn leaves to be sent."""

from dataclasses import dataclass, field
from typing import Generic, ParamSpec

from bot.conversation import button_data
from bot.screens.screen import Screen, clip
from db.outbox import Parcel
from db.people.accounts import Person

TOAST_LIMIT = 200
_Args = ParamSpec("_Args")


@dataclass(frozen=True)
class Named(Generic[_Args]):
    """A handler that is called in a later turn, with stored arguments of these types."""

    name: str


@dataclass
class Replies:
    person: Person
    toast: str = field(default="", init=False)  # the brief note that answers a tap
    parcels: list[Parcel] = field(default_factory=list, init=False)

    def show(self, screen: Screen, in_place_of: int | None = None) -> None:
        """Send a screen, as a new message or as an edit of the one with that id."""
        rows = [
            [(button.label, button_data.encode(button, self.person.secret)) for button in row]
            for row in screen.rows
            if row
        ]
        self._post("text", text=screen.text, rows=rows, photo=screen.photo, edit=in_place_of)

    def answer(self, query_id: str) -> None:
        self._post("answer", query=query_id, text=clip(self.toast, TOAST_LIMIT))

    def send_photo(self, png: bytes, caption: str = "") -> None:
        self._post("photo", png, caption=caption)

    def send_document(self, name: str, content: bytes, caption: str = "") -> None:
        self._post("document", content, name=name, caption=caption)

    def later(self, job: Named[_Args], *args: _Args.args, **_: _Args.kwargs) -> None:
        """Run this job once the turn is stored and its screen is sent. Arguments go as JSON."""
        self._post("job", name=job.name, args=args)

    def _post(self, kind: str, file: bytes | None = None, **body: object) -> None:
        self.parcels.append(Parcel(self.person.telegram_id, kind, body, file))
