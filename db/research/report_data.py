"""What the report reads. The long tables of the log are summed up here, a row for each person."""

import pandas as pd
from sqlite_utils import Database

from core.lab.report.evidence import Evidence
from db.recipes import store
from db.research import studies

# A meal that the person chose or accepted, as against one that was only drafted for them.
_PLANNED = """(
    kind = 'plan_add' and json_extract(data, '$.draft') is not 1
    or kind = 'plan_flag' and json_extract(data, '$.draft') is 0
)"""
_COOKED = "(kind = 'plan_flag' and json_extract(data, '$.cooked') is 1)"

_CACHE_KB = 64_000  # sorting a long log in the default 2 MB goes through temporary files
_IN_STUDY = "(:study is null or study = :study)"
_OF_STUDY = """(
    :study is null or participant in (select participant from consents where study = :study)
)"""

_IN_FIELD = "study in (select study from consents where household is not null) and arm is not null"
_FIELD_MEMBERS = "participant in (select participant from consents where household is not null)"
# A reminder's own events are no visit.
_UNPROMPTED = (
    "participant || at not in (select participant || at from events where kind = 'reminder')"
)

# Each is empty when one study is asked for.
_EVERYDAY = {
    "journeys": f"""
        with outsiders as materialized (
            select participant from people except select participant from consents
        ), acts as (
            select participant,
                   sum(kind = 'shown' and json_extract(data, '$.where') = 'card') as cards,
                   sum({_PLANNED}) as planned,
                   count(distinct substr(at, 1, 10)) filter (where {_UNPROMPTED}) as days
            from research_events where participant in outsiders group by participant
        )
        select participant, coalesce(cards, 0) as cards,
               coalesce(planned, 0) as planned, coalesce(days, 0) as days
        from outsiders left join acts using (participant)
    """,
    "browsing": f"""
        with lists as materialized (
            select participant, round, diversity from rounds
            where not task and origin != 'find' and ({_IN_FIELD}) is not 1
        ), acts as materialized (
            select participant, kind, recipe_id, data from research_events
            where participant in (select participant from lists)
              and +kind in ('shown', 'plan_add', 'dislike', 'undo')
              and json_extract(data, '$.round') in (select round from lists)
        ), seen as (
            select participant, count(distinct coalesce(value, recipe_id)) as shown
            from acts left join json_each(data, '$.recipes') where kind = 'shown'
            group by participant
        ), reactions as (
            select participant, recipe_id, kind = 'plan_add' as adding,
                   sum(iif(kind = 'undo', -1, 1)) > 0 as stands
            from acts where kind != 'shown' and recipe_id is not null group by 1, 2, 3
        ), reacted as (
            select participant, sum(adding) as added, sum(stands and not adding) as disliked
            from reactions group by participant
        )
        select diversity, shown, coalesce(added, 0) as added, coalesce(disliked, 0) as disliked
        from (select participant, avg(diversity) as diversity from lists group by participant)
        join seen using (participant) left join reacted using (participant)
    """,
    "reminders": f"""
        select participant, json_extract(data, '$.period') as period, coalesce((
            select julianday(at) - julianday(sent.at) <= 1 from events
            where participant = sent.participant and id > sent.stored_id
              and iif(json_extract(sent.data, '$.period') = 'weekly', {_PLANNED}, {_COOKED})
            order by id limit 1
        ), 0) as followed
        from seen_events as sent where kind = 'reminder'
    """,
}
_QUERIES = {
    "log": f"""
        select group_concat(distinct version) as versions, count(*) as events,
               min(at) as first, max(at) as last
        from research_events where {_IN_STUDY}
    """,
    # All of a person's ratings, so that they are flagged alike in a report of one study.
    "ratings": f"""
        select participant, recipe_id, rating, response_ms from ratings
        where not cooked and {_OF_STUDY} order by event
    """,
    "rounds": "select participant, study, arm, number, diversity from rounds where task",
    "critiques": "select participant, study, arm, task, critique, offered from critiques",
    "tasks": "select * from tasks",
    "surveys": "select * from surveys order by event",
    "consents": "select * from consents",
    "field_acts": f"""
        select id, at, participant, study, arm, kind, recipe_id, data from research_events
        where {_FIELD_MEMBERS} and {_IN_FIELD} and {_IN_STUDY} and (
            +kind in ('plan_add', 'plan_remove', 'plan_mark', 'plan_move', 'plan_flag')
            or +kind = 'rating' and json_extract(data, '$.cooked')
        )
    """,
    "field_visits": f"""
        select max(id) as id, at, participant, study, arm
        from research_events join consents using (participant, study)
        where {_FIELD_MEMBERS} and {_IN_FIELD} and {_IN_STUDY} and {_UNPROMPTED}
          and +kind not in ('survey', 'study_end')
        group by participant, study, cast(julianday(at) - julianday(started_at) as integer)
    """,
}


def gather(db: Database, study: str | None = None) -> Evidence:
    """Of the whole bot, or of one study."""
    listings = [studies.named(db, study)] if study else studies.every(db)
    db.execute(f"pragma cache_size = -{_CACHE_KB}")
    given = {"study": listings[0].study.name if study else None}
    queries = _QUERIES | {n: sql + " limit 0" * bool(study) for n, sql in _EVERYDAY.items()}
    frames = {name: pd.read_sql_query(sql, db.conn, params=given) for name, sql in queries.items()}
    rated = frames["ratings"].groupby("participant").recipe_id.nunique()
    frames["journeys"]["rated"] = frames["journeys"].participant.map(rated).fillna(0)
    (people,) = db.execute(f"select count(*) from people where {_OF_STUDY}", given).fetchone()
    designs = [listing.study for listing in listings]
    (last,) = db.execute("select at from events order by id desc limit 1").fetchone() or [""]
    until = {each.study.name: each.closed_at or last for each in listings}
    return Evidence(store.catalogue(db), designs, bool(study), people, until, **frames)
