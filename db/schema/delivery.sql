-- Updates that have taken effect, kept for as long as Telegram might send them again.
create table handled (
    update_id integer not null,
    dated integer not null,
    at text not null,
    primary key (update_id, dated)
) strict, without rowid;

-- What is still to be said or done for a person, written with the action that called for it.
create table outbox (
    id integer primary key autoincrement,
    participant integer not null references participants on delete cascade,
    kind text not null,
    body text not null,
    file blob
) strict;
