-- A person is a random id everywhere. Deleting their row here deletes all that is theirs.
create table participants (
    id integer primary key,
    joined_at text not null,
    zone text,
    research integer not null default 1
) strict;

-- The only link between a participant and Telegram.
create table accounts (
    participant integer primary key references participants on delete cascade,
    telegram_id integer not null unique,
    secret blob not null,
    blocked integer not null default 0
) strict;

create table limits (
    participant integer not null references participants on delete cascade,
    kind text not null check (kind in ('allergens', 'diets', 'foods')),
    name text not null,
    primary key (participant, kind, name)
) strict, without rowid;

-- Where each flow of the conversation stands.
create table states (
    participant integer not null references participants on delete cascade,
    flow text not null,
    value text not null,
    primary key (participant, flow)
) strict, without rowid;

create table opinions (
    participant integer not null references participants on delete cascade,
    recipe_id integer not null references recipes on delete cascade,
    kind text not null check (kind in ('rating', 'cooked', 'dislike', 'plan_add', 'skip')),
    value integer check (value between 1 and 5),
    at text not null,
    primary key (participant, recipe_id, kind)
) strict, without rowid;
create index opinions_by_recipe on opinions (recipe_id); -- for the cascade from a deleted recipe

-- Each set of cards that a person was given. Ids are never reused, since buttons carry them.
create table decks (
    id integer primary key autoincrement,
    participant integer not null references participants on delete cascade,
    at text not null,
    value text not null
) strict;
create index decks_by_participant on decks (participant);

create table events (
    id integer primary key autoincrement,
    at text not null,
    participant integer not null references participants on delete cascade,
    kind text not null,
    recipe_id integer,
    data text not null
) strict;
create index events_by_participant on events (participant);

create trigger events_never_change before update on events
begin select raise(abort, 'events is append-only'); end;

create trigger events_go_only_with_their_person before delete on events
when exists (select 1 from participants where id = old.participant)
begin select raise(abort, 'events is append-only'); end;
