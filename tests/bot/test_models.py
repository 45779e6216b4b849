from datetime import UTC, datetime

import numpy as np

from bot.models import Library
from core.recipe import Draft
from core.taste.predictors import bayesian
from core.taste.signals import Signals
from db.database import transaction
from db.people import accounts, opinions
from db.people.opinions import Opinion
from db.recipes import store

ROWS = np.arange(6)


def test_a_kept_taste_is_what_would_be_worked_out_afresh(world):
    library = Library.load(world.db)
    told = [
        Signals.rated(ROWS, np.full(6, 5.0)),
        Signals.rated(ROWS, np.full(6, 1.0)),
        Signals.rated(ROWS + 1, np.full(6, 5.0)),
        Signals(ROWS, np.full(6, 5.0), ("dislike",) * 6),
    ]
    for signals in told * 2:
        afresh = bayesian(library.items, library.crowd, signals)
        assert np.array_equal(library.taste("default", signals).liking, afresh.liking)
    assert library.taste("m5p", told[0]).belief is None


def test_other_peoples_new_ratings_reach_a_kept_taste(world):
    library, now = Library.load(world.db), datetime(2027, 1, 4, tzinfo=UTC)
    signals = Signals.rated(ROWS, np.full(6, 4.0))
    before = library.taste("default", signals).liking
    with transaction(world.db):
        for telegram_id in range(1, 21):
            person = accounts.join(world.db, telegram_id, now)
            for row, value in ((50, 1), (60, 5)):
                opinion = Opinion(int(library.catalogue.ids[row]), "rating", value)
                opinions.record(world.db, person.id, opinion, now)
    after = library.refreshed(world.db).taste("default", signals).liking
    assert after[50] < before[50] - 0.5 and after[60] > before[60] + 0.5


def test_a_quick_start_already_guesses_the_appeal_of_unlabelled_recipes(world, chat):
    chat.say("/start")
    with transaction(world.db):
        store.add_private(world.db, Draft("Boiled tripe", ("500 g tripe",)), chat.participant)
    quick, whole = Library.load(world.db, crowd=False), Library.load(world.db)
    assert quick.crowd.appeal[-1] < -0.5
    assert np.array_equal(quick.refreshed(world.db).crowd.appeal, whole.crowd.appeal)


def test_top_ratings_for_two_fish_suppers_bring_homely_fish_and_nothing_obscure(world):
    library = Library.load(world.db)
    catalogue = library.catalogue
    rows = np.array([catalogue.titles.index(title) for title in ("Fish pie", "Fish and chips")])
    liking = library.taste("default", Signals.rated(rows, np.full(2, 5.0))).liking
    mains = catalogue.course.among(["main"])
    best = [row for row in np.argsort(-liking) if mains[row] and row not in rows][:10]
    assert catalogue.category.among(["fish"])[best].sum() >= 3
    assert catalogue.measure("appeal")[best].min() > 3.3
