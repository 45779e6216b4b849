-- A typed limit says as much about a person's health as a `diet` event, and is hidden with it.
drop trigger diet_events_are_unseen;
drop trigger leaving_hides_diet_events;
drop view seen_events;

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
