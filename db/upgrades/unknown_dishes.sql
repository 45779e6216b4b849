-- "I don't know it" is a kind of opinion. SQLite changes a check only by making the table anew.
create table new_opinions (
    participant integer not null references participants on delete cascade,
    recipe_id integer not null references recipes on delete cascade,
    kind text not null
        check (kind in ('rating', 'cooked', 'dislike', 'plan_add', 'skip', 'unknown')),
    value integer check (value between 1 and 5),
    at text not null,
    primary key (participant, recipe_id, kind)
) strict, without rowid;
insert into new_opinions select * from opinions;
drop table opinions;
alter table new_opinions rename to opinions;
create index opinions_by_recipe on opinions (recipe_id); -- for the cascade from a deleted recipe
