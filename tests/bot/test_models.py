from datetime import UTC, datetime

import numpy as np

from bot.models import Library
from core.taste.predictors import bayesian
from core.taste.signals import Signals
from db.database import transaction
from db.people import accounts, opinions
from db.people.opinions import Opinion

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
