-- A study never changes once it is made, so `source` is the exact text that people consented to.
create table studies (
    name text primary key,
    source text not null,
    created_at text not null,
    closed_at text
) strict;

create table enrolments (
    id integer primary key autoincrement,
    participant integer not null references participants on delete cascade,
    study text not null references studies,
    arms text not null, -- JSON: this person's order
    status text not null check (status in ('active', 'finished', 'left', 'closed')),
    consented_at text not null,
    ended_at text,
    step integer not null default 0,
    began_at text, -- when the step's task was begun
    rounds integer not null default 0, -- in the step's task
    wishes text, -- JSON: the cuisines and courses that hold in every arm
    limits text, -- JSON: allergies and diets as of the latest task; emptied on leaving
    unique (participant, study)
) strict;
create unique index one_study_at_a_time on enrolments (participant) where status = 'active';

-- Each task has a taste profile and a plan of its own, so that no arm inherits from another.
create table task_opinions (
    participant integer not null references participants on delete cascade,
    task text not null,
    recipe_id integer not null references recipes on delete cascade,
    kind text not null check (kind in ('rating', 'test', 'dislike', 'plan_add', 'skip')),
    value integer check (value between 1 and 5),
    at text not null,
    primary key (participant, task, recipe_id, kind)
) strict, without rowid;

-- A row for each erasure whose bytes may still be in the file. It says nothing of whose it was.
create table erasures (
    id integer primary key autoincrement,
    rebuilt integer not null default 0
) strict;

create index events_by_kind on events (kind);
