-- A household has an id of its own, and owns what one participant owned before.
alter table households rename to old_households;
alter table meals rename to old_meals;
alter table ticks rename to old_ticks;
alter table cupboards rename to old_cupboards;
alter table extras rename to old_extras;
drop index meals_by_recipe;

create table households (
    id integer primary key autoincrement,
    settings text not null default '{}' -- JSON: fields of `Household`
) strict;

-- Everyone who is cooked for by name. Ids are never reused, since buttons carry them.
create table diners (
    id integer primary key autoincrement,
    household integer not null references households on delete cascade,
    participant integer unique references participants on delete cascade, -- null without an account
    home integer references households, -- their own, kept aside while they share another
    joined_by text check (joined_by in ('link', 'group')), -- null for whoever brought the household
    in_group integer not null default 0, -- they have been heard in its group
    details text not null default '{}' -- JSON: fields of `Diner`; an account's limits are in `limits`
) strict;
create index diners_by_household on diners (household);
create index diners_by_home on diners (home);

create temp table numbered as select id as participant, row_number() over (order by random()) as n
from participants;
insert into households
select n, coalesce((
    select json_object(
        'size', size, 'units', units, 'days', json(days), 'meals', json(meals),
        'weeknight_minutes', weeknight_minutes, 'calories', calories
    ) from old_households where participant = numbered.participant
), '{}') from numbered;
insert into diners (household, participant) select n, participant from numbered;

-- `day` is a date on the household's own calendar and never an instant, so no zone can move it.
create table meals (
    household integer not null references households on delete cascade,
    day text not null,
    meal text not null check (meal in ('breakfast', 'lunch', 'dinner')),
    recipe_id integer references recipes on delete cascade,
    kind text not null check (kind in ('cook', 'leftovers', 'out')),
    draft integer not null,
    pinned integer not null,
    cooked integer not null,
    primary key (household, day, meal),
    check (kind != 'cook' or recipe_id is not null)
) strict, without rowid;
create index meals_by_recipe on meals (recipe_id);
insert into meals select n, day, meal, recipe_id, kind, draft, pinned, cooked
from old_meals join numbered using (participant);

-- What was ticked off one week's list. `cover` is how much of the item the tick stands for.
create table ticks (
    household integer not null references households on delete cascade,
    monday text not null,
    item text not null,
    cover real not null,
    primary key (household, monday, item)
) strict, without rowid;
insert into ticks select n, monday, item, cover from old_ticks join numbered using (participant);

-- Foods that a household always has, or has not, where that differs from most kitchens or might.
create table cupboards (
    household integer not null references households on delete cascade,
    food text not null,
    stocked integer not null,
    primary key (household, food)
) strict, without rowid;
insert into cupboards select n, food, stocked from old_cupboards join numbered using (participant);

-- Things typed onto the list. Ids are never reused, since buttons carry them.
create table extras (
    id integer primary key autoincrement,
    household integer not null references households on delete cascade,
    text text not null,
    ticked_on text
) strict;
create index extras_by_household on extras (household);
insert into sqlite_sequence select 'extras', seq from sqlite_sequence where name = 'old_extras';
insert into extras select id, n, text, ticked_on from old_extras join numbered using (participant);

drop table numbered;
drop table old_households;
drop table old_meals;
drop table old_ticks;
drop table old_cupboards;
drop table old_extras;

-- Meals at which others eat than usual.
create table attendance (
    household integer not null references households on delete cascade,
    day text not null,
    meal text not null,
    away text not null, -- JSON: ids of diners
    guests integer not null, -- below zero, people with no name are away
    primary key (household, day, meal)
) strict, without rowid;

create table votes (
    participant integer not null references participants on delete cascade,
    recipe_id integer not null references recipes on delete cascade,
    up integer not null,
    day text not null,
    primary key (participant, recipe_id)
) strict, without rowid;
create index votes_by_recipe on votes (recipe_id);

create table invitations (
    digest blob primary key, -- of the link's token
    household integer not null references households on delete cascade,
    expires_at text not null
) strict, without rowid;

-- People who were removed, for whom being in the group is no longer an invitation.
-- Once one of them is erased nobody can be told from them, so it invites nobody.
create table removals (
    household integer not null references households on delete cascade,
    participant integer references participants on delete set null,
    unique (participant, household)
) strict;

create table group_chats (
    id integer primary key autoincrement,
    telegram_id integer not null unique,
    secret blob not null, -- signs its buttons
    household integer unique references households on delete cascade, -- null until someone joins
    zone text,
    thread integer, -- the topic that its reminders go to
    departures integer not null default 0 -- a Join button lasts until the next one
) strict;

create table group_reminders (
    group_chat integer not null references group_chats on delete cascade,
    kind text not null check (kind in ('weekly', 'daily')),
    hour integer not null,
    minute integer not null,
    weekday integer,
    due_at text,
    sent_at text,
    primary key (group_chat, kind)
) strict, without rowid;

-- The shopping list that each chat of a shared household has open, to redraw when another changes it.
create table live_screens (
    chat integer primary key,
    participant integer not null references participants on delete cascade, -- who opened it
    message integer not null,
    redraw text not null, -- JSON: a button's verb and arguments
    digest integer not null, -- of what it shows
    drawn_at text not null,
    stale integer not null default 0
) strict;
create index live_screens_by_participant on live_screens (participant);

alter table outbox add column group_chat integer references group_chats on delete cascade;
