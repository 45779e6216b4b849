"""What a turn leaves to be sent."""

from dataclasses import dataclass, field
from typing import Concatenate, Generic, ParamSpec

from bot.conversation import button_data
from bot.screens.screen import Screen, clip
from db.households.groups import Group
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
    group: Group | None = field(default=None, kw_only=True)  # None in their private chat
    thread: int | None = field(default=None, kw_only=True)  # the topic, in a forum
    went_private: bool = field(default=False, init=False)
    toast: str = field(default="", init=False)  # the brief note that answers a tap
    parcels: list[Parcel] = field(default_factory=list, init=False)

    @property
    def chat(self) -> Person | Group:
        return self.group or self.person

    def go_private(self) -> None:
        """What follows is personal. If they acted in a group, it goes to their private chat."""
        if self.group:
            self.group, self.thread, self.went_private = None, None, True

    def show(
        self, screen: Screen, in_place_of: int | None = None, *, unasked: bool = False
    ) -> None:
        """Send a screen, as a new message or as an edit of the one with that id."""
        body = _body(screen, self.chat.secret) | {
            "edit": None if self.went_private else in_place_of
        }
        if screen.redraw and self.person.sharing:
            redraw = [screen.redraw.verb, *screen.redraw.args]
            body |= {"live": [self.person.id, redraw, screen.digest], "unasked": unasked}
        self._post("text", None, **body)

    def tell(self, person: Person, screen: Screen) -> None:
        """Send a screen to someone else's private chat, unless they have blocked the bot."""
        if not person.blocked:
            self.parcels.append(Parcel(person.telegram_id, "text", _body(screen, person.secret)))

    def answer(self, query_id: str) -> None:
        self._post("answer", query=query_id, text=clip(self.toast, TOAST_LIMIT))

    def send_photo(self, png: bytes, caption: str = "") -> None:
        self._post("photo", png, caption=caption)

    def send_document(self, name: str, content: bytes, caption: str = "") -> None:
        self._post("document", content, name=name, caption=caption)

    def later(self, job: Named[_Args], *args: _Args.args, **_: _Args.kwargs) -> None:
        """Run this job once the turn is stored and its screen is sent. Arguments go as JSON."""
        self._post("job", name=job.name, args=args, person=self.person.telegram_id)

    def download(
        self,
        file_id: str,
        job: Named[Concatenate[bytes, _Args]],
        *args: _Args.args,
        **_: _Args.kwargs,
    ) -> None:
        """As `later`, with the content of a file that they sent as the first argument."""
        self._post("job", name=job.name, args=args, file_id=file_id)

    def _post(self, kind: str, file: bytes | None = None, **body: object) -> None:
        self.parcels.append(
            Parcel(self.chat.telegram_id, kind, body | {"thread": self.thread}, file)
        )


def unowned(group: Group, screen: Screen, thread: int | None) -> Parcel:
    """A screen for someone in a group of whom nothing is stored."""
    return Parcel(group.telegram_id, "text", _body(screen, group.secret) | {"thread": thread})


def _body(screen: Screen, secret: bytes) -> dict[str, object]:
    rows = [[(b.label, button_data.encode(b, secret)) for b in row] for row in screen.rows if row]
    return {"text": screen.text, "rows": rows, "photo": screen.photo}
