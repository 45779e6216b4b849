"""The whole page. It loads nothing from anywhere and runs no script."""

from importlib.resources import files

from core.lab.report import everyday, raters, study
from core.lab.report.evidence import Evidence
from core.lab.report.markup import Html, join, tag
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
    "Add and dislike rates": "Dishes planned or disliked, over the different dishes listed.",
    "Prediction error": "The mean absolute error, on the 1 to 5 scale, over the test ratings.",
    "Intervals and tests": "Each takes one value a person. A test needs "
    f"{FEWEST} people in each condition, and p below .05 is in bold. Within subjects, the ANOVA "
    "has repeated measures and the corrected p is Greenhouse and Geisser's.",
    "Effect sizes": "η²ₚ is partial eta squared. d and dz are Cohen's, for independent and for "
    "paired scores.",
}


def render(evidence: Evidence, too_fast: float = raters.TOO_FAST_SECONDS) -> str:
    sections = _sections(evidence, too_fast)
    anchors = {title: f"s{number}" for number, title in enumerate(sections, 1)}
    style = Html((files("core.lab.report") / "page.css").read_text(encoding="utf-8"))
    body = join(
        tag("h1", "Tastebud research report"),
        tag("p", _scope(evidence)),
        tag("nav", *(tag("a", title, href=f"#{anchor}") for title, anchor in anchors.items())),
        *(tag("section", tag("h2", t), part, id=anchors[t]) for t, part in sections.items()),
    )
    head = tag("head", _HEAD, tag("title", "Tastebud research report"), tag("style", style))
    return "<!doctype html>\n" + tag("html", head, tag("body", body), lang="en") + "\n"


def _sections(evidence: Evidence, too_fast: float) -> dict[str, Html]:
    ratings = evidence.ratings
    flagged = raters.careless(ratings, too_fast)
    careful = ratings[~ratings.participant.isin(flagged.index)]
    terms = (join(tag("dt", term), tag("dd", meaning)) for term, meaning in _TERMS.items())
    return {
        **{f"Study: {s.name}": study.section(s, evidence, flagged.index) for s in evidence.studies},
        "Onboarding funnel": everyday.funnel(evidence.journeys),
        "Everyday browsing": everyday.browsing(evidence),
        "Ratings": raters.quality(ratings, flagged, too_fast),
        "Reasoning groups": raters.reasoning(careful, evidence.catalogue),
        "Reminder follow-through": everyday.reminders(evidence.reminders),
        "Terms": tag("dl", *terms),
    }


def _scope(evidence: Evidence) -> str:
    versions = evidence.versions
    if versions.empty:
        return "The log is empty."
    return (
        f"People: {len(evidence.journeys):,}. Events: {versions.events.sum():,}, from "
        f"{versions['first'].min()[:10]} to {versions['last'].max()[:10]} (UTC). "
        f"Tastebud version: {', '.join(versions.version.dropna())}. "
        "Anyone who has opted out is left out."
    )
