create table reminders (
    participant integer not null references participants on delete cascade,
    kind text not null check (kind in ('weekly', 'daily')),
    hour integer not null,
    minute integer not null,
    weekday integer,
    due_at text, -- null until the person's time zone is known
    sent_at text,
    primary key (participant, kind)
) strict, without rowid;
create index reminders_by_due on reminders (due_at);
