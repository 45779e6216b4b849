"""A study's question: its screen, and the recording of a tapped or typed answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.conversation.turn import Turn
from bot.features.profile import diet, typed_diet
from bot.features.profile.held import Held
from bot.screens.screen import Button, Screen, grid, lines, safe
from core.language import reader
from core.language.requests import Asked, Context, Limit, Unsure
from core.limits import Limits
from core.study.design import Question, Step, Study
from db.research import events

NO_ANSWER = 0
_TYPED = ("study.typed", "field.typed")
_ABOUT_ALLERGIES = re.compile(r"allerg|intoleran", re.IGNORECASE)
_PASSAGE = re.compile(r"(?s).{1,250}(?:[.!?\n]|$)|.{1,250}\s|.{1,250}")  # the reader takes no more


@dataclass(frozen=True)
class Asking:
    """One of the questions that are put together."""

    study: Study
    batch: Sequence[Step]
    step: Step

    @property
    def question(self) -> Question:
        assert self.step.question
        return self.step.question

    def screen(
        self, heading: str, answer: Callable[[str, int], Button], back: Button, way_out: Button
    ) -> Screen:
        """`answer` makes the button for a label and its choice."""
        question, number = self.question, self.batch.index(self.step) + 1
        choices = [answer(label, n) for n, label in enumerate(question.choices, 1)]
        text = lines(
            heading,
            f"<i>Question {number} of {len(self.batch)}</i>",
            "",
            safe(question.text, len(question.text)),
            None if choices else "\n<i>The researchers will read what you type. Give no names.</i>",
        )
        last = [*([back] if number > 1 else []), answer("Skip", NO_ANSWER), way_out]
        return Screen(text, [*grid(choices, 2 if len(choices) == 2 else 1), last])

    def record(self, turn: Turn, choice: int, typed: str | None = None) -> None:
        """Under the arm that it asks about, which may no longer be the one that serves them."""
        typed = typed and typed.encode(errors="replace").decode()  # half an emoji cannot be stored
        label = self.question.choices[choice - 1] if choice != NO_ANSWER else typed
        said = {"question": self.question.key, "value": choice or None, "answer": label}
        tags = {"study": self.study.name} | ({"arm": self.step.arm} if self.step.arm else {})
        events.append(turn.db, turn.now, turn.person.id, "survey", None, said | tags)

    def record_typed(self, turn: Turn, text: str) -> None:
        self.record(turn, NO_ANSWER, text)
        self._keep_limits(turn, text)

    def _keep_limits(self, turn: Turn, text: str) -> None:
        """An answer may state an allergy. That is stored, and said in a message of its own."""
        asked = Asked.ALLERGIES if _ABOUT_ALLERGIES.search(self.question.text) else Asked.OTHER
        requests = [
            request
            for passage in _PASSAGE.findall(text)
            for request in reader.read(passage, Context(asked))
        ]
        stated = [request for request in requests if isinstance(request, Limit)]
        doubted = [food for each in requests if isinstance(each, Unsure) for food in each.foods]
        note, rows = "", []
        if limits := Limits.union(each.limits for each in stated):
            unknown = tuple(words for each in stated for words in each.unknown)
            note, undo = typed_diet.store(turn, Limit(limits, unknown))
            note, rows = lines(note, diet.flagged(turn)), [undo]
        elif doubted or stated:
            note = "If your answer named something that you can't eat, add it to your diet."
        if note:
            rows += [typed_diet.offer(turn, Held(each)) for _, each in doubted[:4]]
            turn.show(Screen(note, [*rows, [Button("🥗 Diet", "diet")]]))


def awaits(turn: Turn) -> bool:
    """Whether the person has just been asked to type an answer."""
    asked = turn.question
    return bool(asked and asked.name in _TYPED and turn.question_is_fresh)
