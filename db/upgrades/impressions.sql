-- An occasion is one choice of dishes: a list, a batch of questions or a planned meal. Lists are
-- numbered evenly and the rest oddly. What a person does with a dish belongs to the list that it was
-- done in, or else to the occasion on which they last met that dish.
create view impressions as
with shown as materialized (
    select id, at, participant, study, arm, task, recipe_id,
           json_extract(data, '$.where') as place,
           json_extract(data, '$.round') as round,
           json_extract(data, '$.position') as position,
           json_extract(data, '$.explanation') as explanation,
           json_extract(data, '$.recipes') as recipes,
           iif(json_extract(data, '$.where') = 'rate', (
               select iif(json_extract(batch.data, '$.arm') is seen.arm, batch.id, null)
               from events as batch
               where batch.participant = seen.participant and batch.id < seen.stored_id
                 and +batch.kind = 'batch' and coalesce(json_extract(batch.data, '$.task'), 0) = seen.task
               order by batch.id desc limit 1
           ), null) as batch,
           stored_id
    from seen_events as seen
    where kind = 'shown' and json_extract(data, '$.where') not in ('critiques', 'plan')
), dishes_shown as (
    select shown.id, stored_id, at, participant, study, arm, task, place,
           iif(listed.key is null, recipe_id, listed.value) as recipe_id,
           coalesce(listed.key + 1, position) as position, explanation,
           coalesce(2 * round, 2 * coalesce(batch, stored_id) + 1) as occasion
    from shown left join json_each(recipes) as listed
    where listed.key is not null or recipes is null
), filled as (
    select id, stored_id, at, participant, study, arm, task, recipe_id,
           row_number() over (
               partition by participant, at, json_extract(data, '$.seed')
               order by json_extract(data, '$.day'), id
           ) as position,
           json_extract(data, '$.score') as score,
           json_extract(data, '$.probability') as probability,
           2 * stored_id + 1 as occasion
    from seen_events
    where kind = 'plan_add' and json_extract(data, '$.seed') is not null
      and json_extract(data, '$.how') != 'swap_choice'
), timeline as (
    select stored_id, participant, task, recipe_id, occasion, null as act from dishes_shown
    union all
    select stored_id, participant, task, recipe_id, occasion, null from filled
    union all
    select stored_id, participant, task, recipe_id, 2 * json_extract(data, '$.round'),
           case kind
               when 'recipe' then 'opened'
               when 'critique' then 'critiqued'
               when 'dislike' then 'disliked'
               when 'rating' then 'rated_' || json_extract(data, '$.value')
               when 'skip' then 'skipped'
               when 'unknown' then 'unknown'
               when 'undo' then 'undone'
               when 'plan_add' then iif(
                   json_extract(data, '$.seed') is null
                   or json_extract(data, '$.how') = 'swap_choice', 'planned', null
               )
               when 'plan_remove' then 'removed'
               when 'plan_flag' then case
                   when json_extract(data, '$.cooked') then 'cooked'
                   when not json_extract(data, '$.cooked') then 'undone'
                   when not json_extract(data, '$.draft') then 'accepted'
               end
           end
    from seen_events
    where recipe_id is not null and kind in (
        'recipe', 'critique', 'dislike', 'rating', 'skip', 'unknown', 'undo',
        'plan_add', 'plan_remove', 'plan_flag'
    )
), sequels as materialized (
    select participant, recipe_id, occasion, json_group_array(act) as followed
    from (
        -- The latest occasion so far, carried in the low bits of a running maximum.
        select participant, recipe_id, act, max(stored_id << 32 | occasion) over (
            partition by participant, recipe_id, task order by stored_id rows unbounded preceding
        ) & 0xffffffff as occasion
        from timeline where recipe_id is not null
    )
    where act is not null group by 1, 2, 3
), lists as materialized (
    select participant,
           iif(kind = 'round', 2 * json_extract(data, '$.round'), 2 * id + 1) as occasion,
           json_extract(data, '$.origin') as origin,
           json_extract(data, '$.recipes') as recipes,
           json_extract(data, '$.scores') as scores,
           json_extract(data, '$.probabilities') as probabilities
    from events where kind in ('round', 'batch')
), first_shown as (
    select min(id) as id, at, participant, study, arm, recipe_id, place, position, explanation,
           occasion
    from dishes_shown group by participant, occasion, place, coalesce(recipe_id, -position)
), offered as (
    select first_shown.id, at, participant, study, arm, recipe_id, occasion,
           iif(place = 'list' and origin = 'find', 'search', place) as surface,
           coalesce(rank.key + 1, position) as position,
           json_extract(scores, rank.fullkey) as score,
           json_extract(probabilities, rank.fullkey) as probability,
           explanation
    from first_shown left join lists using (participant, occasion)
    left join json_each(recipes) as rank on rank.value = recipe_id
    union all
    select id, at, participant, study, arm, recipe_id, occasion, 'plan', position,
           iif(recipe_id is null, null, score), probability, null
    from filled
)
select id as event, at, participant, study, arm, recipe_id, surface, position, score, probability,
       explanation, iif(recipe_id is null, null, coalesce(followed, '[]')) as followed
from offered left join sequels using (participant, recipe_id, occasion);
