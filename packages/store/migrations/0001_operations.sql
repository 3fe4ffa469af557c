-- Turns that the background roll-up has not read yet: one row for each statement that stored some. A cursor over
-- times or sequence numbers would miss a turn that commits late, and would need one more index on every turn.
create table skillbus.fresh_turns (
  seq bigint generated always as identity primary key,
  ids uuid[] not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

create function skillbus.note_fresh_turns() returns trigger language plpgsql security definer set search_path = '' as $$
begin
  insert into skillbus.fresh_turns (ids) select array_agg(id) from stored having count(*) > 0;
  return null;
end $$;

create trigger note_fresh_turns after insert on skillbus.turns
  referencing new table as stored execute function skillbus.note_fresh_turns();

insert into skillbus.fresh_turns (ids)
select array_agg(id) from (select id, row_number() over () / 500 as part from skillbus.turns) as earlier group by part;

-- Finds turns by time and by tag, such as 'skill:refund_order'. Holds only the turns that retention still keeps.
create table skillbus.turn_index (
  finished_at timestamptz,
  id uuid,
  tags text[] collate "C" not null,
  -- The masked message in lower case.
  message text collate "C",
  primary key (finished_at, id)
);
create index on skillbus.turn_index using gin (tags) with (gin_pending_list_limit = 1024);

-- Counts for each skill version and period. The skill '' stands for all turns. A change of stage starts a new period.
create table skillbus.tallies (
  grain text check (grain in ('minute', 'hour', 'day', 'ever')),
  since timestamptz,
  skill text collate "C",
  version text collate "C",
  turns bigint not null,
  triggered bigint not null,
  mistaken bigint not null,
  fell_back bigint not null,
  shadowed bigint not null,
  done bigint not null,
  refused bigint not null,
  failed bigint not null,
  retries bigint not null,
  model_calls bigint not null,
  input_tokens bigint not null,
  output_tokens bigint not null,
  total_ms bigint not null,
  -- Turns in each latency band.
  latency bigint[] not null,
  primary key (grain, since, skill, version)
) with (fillfactor = 70);

-- What users put right, and what matched no skill. Equal words with the same two skills share a phrase.
create table skillbus.corrections (
  turn uuid primary key,
  phrase text collate "C" not null,
  kind text not null,
  message text not null,
  chosen text,
  wanted text,
  created_at timestamptz not null
);
create index on skillbus.corrections (created_at);
create index on skillbus.corrections (phrase);

-- An operator's verdict on a phrase. A dismissed one keeps no words.
create table skillbus.reviews (
  phrase text collate "C" primary key,
  accepted boolean not null,
  message text,
  chosen text,
  wanted text,
  reviewed_by text not null,
  reviewed_at timestamptz not null default now()
);
alter table skillbus.examples add column phrase text collate "C" references skillbus.reviews on delete cascade;

create table skillbus.audit (
  id bigint generated always as identity primary key,
  at timestamptz not null default now(),
  actor text not null,
  act text not null,
  subject text not null,
  detail jsonb not null
);

-- Workers keep each write's result for its repeats, in schemas that the gateway cannot read. This lets it erase one
-- user's results there and do nothing else. The keys stay, so a late repeat still acts on nothing.
create function skillbus.erase_runs(leaver text) returns void language plpgsql security definer set search_path = '' as $$
declare
  domain_schema name;
begin
  for domain_schema in select nspname from pg_catalog.pg_namespace where starts_with(nspname, 'skillbus_runs_') loop
    execute format($erase$
      update %I.runs set user_id = null, state = null, outcome = json_build_object(
        'key', key, 'status', outcome::json->>'status', 'text', '', 'entities', '[]'::json, 'steps', '[]'::json)::text
      where user_id = $1 and status = 'finished'$erase$, domain_schema) using leaver;
  end loop;
end $$;
