-- What researchers read; docs/log.md describes each column. No view reaches a Telegram id, typed
-- text, a private recipe or anyone who has opted out. A `+` keeps SQLite on the participant index.

create view people as
select id as participant, joined_at from participants where research;

create view consents as
select participant, study, arms, status, consented_at, ended_at,
       json_extract(limits, '$.allergens') as allergens,
       json_extract(limits, '$.diets') as diets,
       json_extract(limits, '$.foods') as avoided_foods
from enrolments join people using (participant);

create view dishes as
select id as recipe_id, title, cuisine, region, course, category from recipes where owner = 0;

-- That someone set a limit, and how often, says something of their health.
create view research_events as
select id, at, participant, kind, recipe_id,
       json_extract(data, '$.study') as study,
       json_extract(data, '$.arm') as arm,
       coalesce(json_extract(data, '$.task'), 0) as task,
       json_extract(data, '$.version') as version,
       data
from events where +participant not in (select id from participants where not research)
  and (+kind != 'diet' or +participant in (
      select participant from enrolments where limits is not null
  ));

create view ratings as
select id as event, at, participant, study, arm, task, recipe_id,
       json_extract(data, '$.value') as rating,
       coalesce(json_extract(data, '$.cooked'), 0) as cooked,
       json_extract(data, '$.response_ms') as response_ms,
       json_extract(data, '$.predicted') as predicted
from (
    select *, max(iif(kind = 'undo', id, 0)) over (
        partition by participant, recipe_id, task, json_extract(data, '$.cooked')
    ) as undone_until
    from research_events
    where kind = 'rating' or (kind = 'undo' and json_extract(data, '$.of') = 'rating')
)
where id > undone_until and recipe_id is not null;

create view rounds as
select id as event, at, participant, study, arm, task,
       json_extract(data, '$.round') as round,
       json_extract(data, '$.parent') as parent,
       json_extract(data, '$.number') as number,
       json_extract(data, '$.origin') as origin,
       recipe_id as anchor,
       json_extract(data, '$.recipes') as recipes,
       json_extract(data, '$.diversity') as diversity,
       json_extract(data, '$.strategy') as strategy,
       json_extract(data, '$.representation') as representation,
       json_extract(data, '$.predictor') as predictor,
       json_extract(data, '$.seed') as seed,
       json_extract(data, '$.compute_ms') as compute_ms
from research_events where kind = 'round';

create view critiques as
select id as event, at, participant, study, arm, task,
       json_extract(data, '$.round') as round,
       recipe_id,
       json_extract(data, '$.critique') as critique,
       (
           select json_extract(shown.data, '$.critiques') from events as shown
           where shown.participant = chosen.participant and shown.id < chosen.id
             and +shown.kind = 'shown' and shown.recipe_id is chosen.recipe_id
             and json_extract(shown.data, '$.round') = json_extract(chosen.data, '$.round')
             and json_extract(shown.data, '$.where') != 'list'
           order by shown.id desc limit 1
       ) as offered
from research_events as chosen where kind = 'critique';

create view plans as
select id as event, at, participant, study, arm, task, recipe_id,
       substr(kind, 6) as change,
       json_extract(data, '$.how') as how,
       json_extract(data, '$.day') as day,
       json_extract(data, '$.meal') as meal,
       json_extract(data, '$.draft') as draft,
       json_extract(data, '$.round') as round
from research_events where kind in ('plan_add', 'plan_remove');

-- An answer that was changed counts once, as it was last given.
create view surveys as
select max(id) as event, at, participant, study, arm,
       json_extract(data, '$.question') as question,
       json_extract(data, '$.value') as value,
       json_extract(data, '$.answer') as answer
from research_events where kind = 'survey' group by participant, study, arm, question;

create view tasks as
with lists as (
    select participant, study, arm, avg(diversity) filter (where number > 0) as diversity
    from rounds where task group by 1, 2, 3
), listed as (
    select participant, study, arm, count(distinct value) as dishes
    from rounds, json_each(recipes) where task group by 1, 2, 3
), tested as (
    select participant, study, arm, avg(abs(rating - predicted)) as error
    from ratings where task group by 1, 2, 3
)
select id as event, at, participant, study, arm,
       json_extract(data, '$.part') as part,
       json_extract(data, '$.complete') as complete,
       json_extract(data, '$.seconds') as seconds,
       json_extract(data, '$.rounds') as rounds,
       coalesce(listed.dishes, 0) as listed,
       json_array_length(data, '$.recipes') as meals,
       json_extract(data, '$.dislikes') as dislikes,
       json_extract(data, '$.recipes') as recipes,
       lists.diversity as list_diversity,
       json_extract(data, '$.diversity') as plan_diversity,
       json_extract(data, '$.diversity_flavour') as plan_diversity_flavour,
       json_extract(data, '$.diversity_nutrition') as plan_diversity_nutrition,
       json_extract(data, '$.diversity_both') as plan_diversity_both,
       json_extract(data, '$.diversity_all') as plan_diversity_all,
       tested.error as prediction_error
from research_events
left join lists using (participant, study, arm)
left join listed using (participant, study, arm)
left join tested using (participant, study, arm)
where kind = 'task_end';
