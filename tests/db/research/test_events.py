from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlite_utils import Database

from db.migrations import migrations
from db.research import events
from tests.support.databases import newcomer

NOW = datetime(2027, 1, 4, tzinfo=UTC)


@pytest.mark.parametrize("released", [False, True])
def test_no_gap_in_the_ids_shows_a_change_of_diet(released):
    with closing(Database(memory=True)) as db:
        migrations.apply(db, stop_before="gapless_events" if released else None)
        private, sharing = (newcomer(db, chat, NOW) for chat in (1, 2))
        db.execute("insert into studies values ('s', '', '', null)")
        db.execute(
            """
            insert into enrolments (participant, study, arms, status, consented_at, limits)
            values (?, 's', '[]', 'active', '', '{}')
            """,
            [sharing],
        )

        def act(*people):
            for person in people:
                for kind in ("start", "diet", "diet"):
                    events.append(db, NOW, person, kind, None, {})
                shown = {"round": 1, "where": "card", "critiques": [person]}
                events.append(db, NOW, person, "shown", 1, shown)
                events.append(db, NOW, person, "critique", 1, {"round": 1})

        def seen():
            rows = db.execute("select id, kind from research_events order by id").fetchall()
            assert [id for id, _ in rows] == list(range(1, len(rows) + 1))
            chosen = db.execute("select event, participant, offered from critiques").fetchall()
            assert {event for event, *_ in chosen} == {id for id, k in rows if k == "critique"}
            assert all(offered == f"[{person}]" for _, person, offered in chosen)
            return [kind for _, kind in rows].count("diet"), len(rows)

        act(private, sharing)
        migrations.apply(db)
        act(private)
        assert seen() == (2, 11)
        db.execute("update enrolments set status = 'left', limits = null")
        act(sharing)
        assert seen() == (0, 12) and db["events"].count == 20
