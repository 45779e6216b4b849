-- A hidden `diet` event or typed limit must leave no gap in the ids that researchers see, or the gap
-- would show who changed their diet. `so_far` counts the rows up to and including this one.
create table unseen_events (id integer primary key, so_far integer not null) strict;

insert into unseen_events
select id, row_number() over (order by id) from events
where kind = 'diet'
  and participant not in (select participant from enrolments where limits is not null);

create trigger diet_events_are_unseen after insert on events
when (new.kind = 'diet' or (new.kind = 'request' and json_extract(new.data, '$.intent') = 'limit'))
and not exists (
    select 1 from enrolments where participant = new.participant and limits is not null
)
begin
    insert into unseen_events
    values (new.id, 1 + coalesce((select so_far from unseen_events order by id desc limit 1), 0));
end;

create trigger leaving_hides_diet_events after update of limits on enrolments
when not exists (
    select 1 from enrolments where participant = new.participant and limits is not null
) and exists (
    select 1 from events where participant = new.participant
      and (+kind = 'diet' or (+kind = 'request' and json_extract(data, '$.intent') = 'limit'))
      and id not in (select id from unseen_events)
)
begin
    insert or ignore into unseen_events
    select id, 0 from events where participant = new.participant
      and (+kind = 'diet' or (+kind = 'request' and json_extract(data, '$.intent') = 'limit'));
    update unseen_events set so_far = counted.so_far
    from (select id, row_number() over (order by id) as so_far from unseen_events) as counted
    where counted.id = unseen_events.id;
end;

-- For our own queries only: `stored_id` has the gaps.
create view seen_events as
select id - coalesce((
           select so_far from unseen_events as unseen where unseen.id < events.id
           order by unseen.id desc limit 1
       ), 0) as id,
       id as stored_id, at, participant, kind, recipe_id,
       json_extract(data, '$.study') as study,
       json_extract(data, '$.arm') as arm,
       coalesce(json_extract(data, '$.task'), 0) as task,
       json_extract(data, '$.version') as version,
       data
from events where +participant not in (select id from participants where not research)
  and (+kind not in ('diet', 'request') or events.id not in (select id from unseen_events));

drop view research_events;
create view research_events as
select id, at, participant, kind, recipe_id, study, arm, task, version, data from seen_events;

drop view critiques;
create view critiques as
select id as event, at, participant, study, arm, task,
       json_extract(data, '$.round') as round,
       recipe_id,
       json_extract(data, '$.critique') as critique,
       (
           select json_extract(shown.data, '$.critiques') from events as shown
           where shown.participant = chosen.participant and shown.id < chosen.stored_id
             and +shown.kind = 'shown' and shown.recipe_id is chosen.recipe_id
             and json_extract(shown.data, '$.round') = json_extract(chosen.data, '$.round')
             and json_extract(shown.data, '$.where') != 'list'
           order by shown.id desc limit 1
       ) as offered
from seen_events as chosen where kind = 'critique';
