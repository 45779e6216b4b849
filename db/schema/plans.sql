-- A person with no row here has the default household.
create table households (
    participant integer primary key references participants on delete cascade,
    size integer not null check (size > 0),
    units text not null check (units in ('metric', 'us')),
    days text not null,  -- JSON list of weekdays, Monday being 0
    meals text not null,  -- JSON list of names
    weeknight_minutes integer,
    calories integer
) strict;

-- `day` is a date on the person's own calendar and never an instant, so no time zone can move it.
create table meals (
    participant integer not null references participants on delete cascade,
    day text not null,
    meal text not null check (meal in ('breakfast', 'lunch', 'dinner')),
    recipe_id integer references recipes on delete cascade,
    kind text not null check (kind in ('cook', 'leftovers', 'out')),
    draft integer not null,
    pinned integer not null,
    cooked integer not null,
    primary key (participant, day, meal),
    check (kind != 'cook' or recipe_id is not null)
) strict, without rowid;
create index meals_by_recipe on meals (recipe_id);
