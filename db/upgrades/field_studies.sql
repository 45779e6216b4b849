-- These are null in a lab study. Members of a household share the first two, and their arms.
alter table enrolments add column household text; -- a random label
alter table enrolments add column started_at text;
alter table enrolments add column counted_from text; -- when this person joined that household's study
alter table enrolments add column asked text; -- JSON: by step, when it was put, or null once answered
alter table enrolments add column due_at text; -- when it next has a question to put, or ends
create index enrolments_by_due_at on enrolments (due_at) where due_at is not null;

drop view consents;
create view consents as
select participant, study, arms, status, consented_at, ended_at,
       json_extract(limits, '$.allergens') as allergens,
       json_extract(limits, '$.diets') as diets,
       json_extract(limits, '$.foods') as avoided_foods,
       household, started_at, counted_from
from enrolments join people using (participant);
