create schema journal;

-- No unique key on purpose: a doubled or reordered run must show.
create table journal.entries (
  position bigint generated always as identity primary key,
  user_id text not null,
  mark text not null
);
alter table journal.entries enable row level security, force row level security;
create policy own_rows on journal.entries using (user_id = nullif(current_setting('skillbus.user_id', true), ''));
