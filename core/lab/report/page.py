"""The whole page. It loads nothing from anywhere and runs no script."""

from importlib.resources import files

from core.lab.report import everyday, raters, study
from core.lab.report.evidence import Evidence
from core.lab.report.markup import Html, folded, join, note, tag
from core.lab.statistics.inference import FEWEST

_HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<link rel="icon" href="data:,">'
)
_TERMS = {
    "Diversity": "The mean cosine distance between the pairs of dishes in a list or plan, from 0 "
    "to 1 (Abbas, equation 2.1), by ingredients unless it says otherwise.",
    "List diversity": "A person's mean over their lists. In a task the opening list is left out, "
    "since no critique led to it.",
    "Add and dislike rates": "Dishes planned or disliked, over the different dishes that were on "
    "the screen, as a card or in a list.",
    "Prediction error": "The mean absolute error, on the 1 to 5 scale, over the test ratings.",
    "Field outcomes": "Of each household whose days are over, even if it stopped or left. A plan "
    "is accepted in each week with a meal that they chose, filled or accepted. Variety is how "
    "often two cooked dishes differ in cuisine, main ingredient or form.",
    "Intervals and tests": "Each takes one value a person, or one a household where its members "
    "take part together. A test needs "
    f"{FEWEST} in each condition, and p below .05 is in bold. Two arms get a t test. "
    "Within subjects, the ANOVA "
    "has repeated measures, and is judged by Greenhouse and Geisser's corrected p.",
    "Effect sizes": "η²ₚ is partial eta squared. d and dz are Cohen's, for independent and for "
    "paired scores.",
}


def render(
    evidence: Evidence, too_fast: float = raters.TOO_FAST_SECONDS, by: str | None = None
) -> str:
    sections = _sections(evidence, too_fast, by)
    anchors = {title: f"s{number}" for number, title in enumerate(sections, 1)}
    links = (tag("a", title, href=f"#{anchor}") for title, anchor in anchors.items())
    style = Html((files("core.lab.report") / "page.css").read_text(encoding="utf-8"))
    body = join(
        tag("h1", "Tastebud research report"),
        note(_scope(evidence)),
        tag("nav", *links) if len(evidence.studies) > 1 else None,
        *(tag("section", tag("h2", t), part, id=anchors[t]) for t, part in sections.items()),
    )
    head = tag("head", _HEAD, tag("title", "Tastebud research report"), tag("style", style))
    return "<!doctype html>\n" + tag("html", head, tag("body", body), lang="en") + "\n"


def _sections(evidence: Evidence, too_fast: float, by: str | None) -> dict[str, Html]:
    ratings = evidence.ratings
    flagged = raters.careless(ratings, too_fast)
    careful = ratings[~ratings.participant.isin(flagged.index)]
    terms = (join(tag("dt", term), tag("dd", meaning)) for term, meaning in _TERMS.items())
    sections = {
        f"Study: {each.name}": study.section(each, evidence, flagged.index, by)
        for each in evidence.studies
    }
    if not evidence.alone:
        sections["Everyday use"] = join(
            everyday.summary(evidence.journeys),
            folded("Onboarding funnel", everyday.funnel(evidence.journeys)),
            folded("Browsing", everyday.browsing(evidence)),
            folded("Reminder follow-through", everyday.reminders(evidence.reminders)),
        )
    sections["Raters and terms"] = join(
        folded("Ratings and careless raters", raters.quality(ratings, flagged, too_fast)),
        folded("Reasoning groups", raters.reasoning(careful, evidence.catalogue)),
        folded("Terms", tag("dl", *terms)),
    )
    return sections


def _scope(evidence: Evidence) -> str:
    log = evidence.log.iloc[0]
    if not log.events:
        return "The log is empty."
    return (
        f"People: {evidence.people:,}. Events: {log.events:,}, from "
        f"{log['first'][:10]} to {log['last'][:10]} (UTC). "
        f"Tastebud version: {(log.versions or 'unknown').replace(',', ', ')}. "
        "Anyone who has opted out is left out."
    )
