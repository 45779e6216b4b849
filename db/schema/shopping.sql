-- What was ticked off one week's list. `cover` is how much of the item the tick stands for.
create table ticks (
    participant integer not null references participants on delete cascade,
    monday text not null,
    item text not null,
    cover real not null,
    primary key (participant, monday, item)
) strict, without rowid;

-- Foods that a person always has, or has not, where that differs from most kitchens or might.
create table cupboards (
    participant integer not null references participants on delete cascade,
    food text not null,
    stocked integer not null,
    primary key (participant, food)
) strict, without rowid;

-- Things typed onto the list. Ids are never reused, since buttons carry them.
create table extras (
    id integer primary key autoincrement,
    participant integer not null references participants on delete cascade,
    text text not null,
    ticked_on text
) strict;
create index extras_by_participant on extras (participant);
