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

_QUERIES = {
    "versions": """
        select version, count(*) as events, min(at) as first, max(at) as last
        from research_events group by version
    """,
    # A reminder's own events are no visit. The `+` reads the log in order, not by its index.
    "journeys": f"""
        with acts as (
            select participant,
                   sum(kind = 'shown' and json_extract(data, '$.where') = 'card') as cards,
                   sum({_PLANNED}) as planned,
                   count(distinct substr(at, 1, 10)) filter (
                       where participant || at not in
                           (select participant || at from events where kind = 'reminder')
                   ) as days
            from research_events group by +participant
        ), rated as (
            select participant, count(distinct recipe_id) as rated
            from ratings where not cooked group by participant
        )
        select participant in (select participant from consents) as in_study,
               coalesce(rated, 0) as rated, coalesce(cards, 0) as cards,
               coalesce(planned, 0) as planned, coalesce(days, 0) as days
        from people left join acts using (participant) left join rated using (participant)
    """,
    "browsing": """
        with lists as materialized (
            select participant, round, recipes, diversity from rounds
            where not task and origin != 'find'
        ), listed as (
            select participant, count(distinct value) as listed
            from lists, json_each(recipes) group by participant
        ), reactions as (
            select participant, recipe_id, kind = 'plan_add' as adding,
                   sum(iif(kind = 'undo', -1, 1)) > 0 as stands
            from research_events
            where kind in ('plan_add', 'dislike', 'undo') and recipe_id is not null
              and json_extract(data, '$.round') in (select round from lists)
            group by 1, 2, 3
        ), reacted as (
            select participant, sum(adding) as added, sum(stands and not adding) as disliked
            from reactions group by participant
        )
        select diversity, listed, coalesce(added, 0) as added, coalesce(disliked, 0) as disliked
        from (select participant, avg(diversity) as diversity from lists group by participant)
        join listed using (participant) left join reacted using (participant)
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
    "ratings": """
        select participant, recipe_id, rating, response_ms from ratings
        where not cooked order by event
    """,
    "rounds": "select participant, study, arm, number, diversity from rounds where task",
    "critiques": "select participant, study, arm, task, critique, offered from critiques",
    "tasks": "select * from tasks",
    "surveys": "select participant, study, arm, question, value from surveys",
    "consents": "select study, arms, status from consents",
}


def gather(db: Database) -> Evidence:
    frames = {name: pd.read_sql_query(sql, db.conn) for name, sql in _QUERIES.items()}
    designs = [listing.study for listing in studies.every(db)]
    return Evidence(store.catalogue(db), designs, **frames)
