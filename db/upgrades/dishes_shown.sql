-- `tasks` gains `shown`: a list holds ten dishes, but a person may have seen only its first.
drop view tasks;
create view tasks as
with made as materialized (
    select participant, study, arm, number, diversity, recipes from rounds where task
), lists as (
    select participant, study, arm, avg(diversity) filter (where number > 0) as diversity
    from made group by 1, 2, 3
), listed as (
    select participant, study, arm, count(distinct value) as dishes
    from made, json_each(recipes) group by 1, 2, 3
), shown as (
    select participant, study, arm, count(distinct coalesce(value, recipe_id)) as dishes
    from (
        select participant, study, arm, recipe_id, data from research_events
        where kind = 'shown' and json_extract(data, '$.where') in ('card', 'list') and task
    )
    left join json_each(data, '$.recipes') group by 1, 2, 3
), tested as (
    select participant, study, arm,
           avg(abs(json_extract(data, '$.value') - json_extract(data, '$.predicted'))) as error
    from research_events
    where kind = 'rating' and json_extract(data, '$.predicted') is not null and task
      and recipe_id is not null
    group by 1, 2, 3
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
       tested.error as prediction_error,
       coalesce(shown.dishes, 0) as shown
from research_events
left join lists using (participant, study, arm)
left join listed using (participant, study, arm)
left join shown using (participant, study, arm)
left join tested using (participant, study, arm)
where kind = 'task_end';
