create schema skillbus;

create table skillbus.apps (
  name text primary key,
  key_hash text not null unique,
  -- What the app may vouch for. A scope of '*' stands for any.
  scopes text[] not null default '{}',
  may_verify boolean not null default false,
  user_prefix text not null default '',
  -- Events a minute; null is no limit.
  rate integer,
  user_rate integer,
  created_at timestamptz not null default now(),
  revoked_at timestamptz
);

-- One row. Whoever holds it copies events into the inbox.
create table skillbus.intake (
  only_row boolean primary key default true check (only_row),
  epoch integer not null,
  lease_until timestamptz not null
);
insert into skillbus.intake (epoch, lease_until) values (0, '-infinity');

-- Turns that have no reply yet. Only the first of a conversation may be leased.
create table skillbus.inbox (
  seq bigint generated always as identity primary key,
  id uuid not null,
  app text collate "C" not null,
  conversation text collate "C" not null,
  event_id text collate "C" not null,
  user_id text collate "C" not null,
  digest text not null,
  event json not null,
  traceparent text,
  received_at timestamptz not null,
  decision json,
  -- Raised by each claim, so that an earlier holder's writes find no row.
  version integer not null,
  lease_until timestamptz not null
) with (fillfactor = 50, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
create index on skillbus.inbox (app, conversation, seq);

create table skillbus.conversations (
  app text collate "C",
  conversation text collate "C",
  -- The sequence of the last reply. Its row lock makes replies commit in that order.
  replies integer not null,
  primary key (app, conversation)
) with (fillfactor = 70);

-- A guest's user_id is ''.
create table skillbus.memories (
  app text collate "C",
  conversation text collate "C",
  user_id text collate "C",
  memory json not null,
  updated_at timestamptz not null default now(),
  primary key (app, conversation, user_id)
) with (fillfactor = 70);

-- Every reply ever stored: answers to events, notices, final replies and a person's answers.
create table skillbus.turns (
  id uuid primary key,
  app text collate "C" not null,
  conversation text collate "C" not null,
  sequence integer not null,
  -- Null, like digest and event, for all but the first answer to an event.
  event_id text collate "C",
  user_id text collate "C" not null,
  digest text,
  event json,
  status text not null,
  reply json,
  why json,
  runs json,
  trace_id text,
  received_at timestamptz not null,
  finished_at timestamptz not null default now(),
  unique (app, conversation, event_id),
  unique (app, conversation, sequence)
);

-- Runs that go on outside a turn: suspended, queued, scheduled, replayed or still unanswered.
create table skillbus.followups (
  key text primary key,
  app text not null,
  conversation text not null,
  user_id text not null,
  in_reply_to text,
  domain text not null,
  intent jsonb not null,
  -- The user already has the final reply, and only side work remains.
  silent boolean not null default false,
  traceparent text,
  -- Null while a person decides.
  due_at timestamptz,
  -- Claims since a worker last answered.
  silences integer not null default 0,
  created_at timestamptz not null default now()
);
create index on skillbus.followups (due_at);

-- Keys of the posts already taken from workers.
create table skillbus.posts (
  key text primary key,
  created_at timestamptz not null default now()
);

-- Grants given to this user up to revoked_at are void. A skill of '*' stands for all.
create table skillbus.revocations (
  user_id text,
  skill text,
  revoked_at timestamptz not null default now(),
  primary key (user_id, skill)
);

-- What needs a person.
create table skillbus.cases (
  id uuid primary key default gen_random_uuid(),
  -- The run's key, or the turn's id where there is no run.
  key text not null,
  kind text not null,
  step text not null default '',
  reason text not null,
  app text not null,
  conversation text not null,
  user_id text not null,
  in_reply_to text,
  domain text,
  intent jsonb,
  traceparent text,
  created_at timestamptz not null default now(),
  closed_at timestamptz,
  closed_by text,
  resolution text,
  unique (key, kind, step)
);
create index on skillbus.cases (created_at) where closed_at is null;

-- Every card ever accepted. A version's wording may change, so it can have several.
create table skillbus.cards (
  digest text primary key,
  card json not null
);

create table skillbus.skills (
  name text,
  version text,
  domain text not null,
  -- Its latest card.
  digest text not null references skillbus.cards,
  interface text not null,
  stage text not null check (stage in ('off', 'shadow', '5', '50', 'live')),
  staged_at timestamptz not null default now(),
  first_seen timestamptz not null default now(),
  primary key (name, version)
);

-- Each set of cards that some worker of a domain has advertised, and when it was last heard.
create table skillbus.adverts (
  domain text,
  digest text,
  cards json not null,
  first_seen timestamptz not null default now(),
  last_seen timestamptz not null default now(),
  primary key (domain, digest)
);

-- A row switches off every version of a skill, later ones too.
create table skillbus.switched_off (name text primary key);

-- A row exists only while a skill has a run of failures or is open.
create table skillbus.breakers (
  name text primary key,
  -- Each failure of the run: the request's digest, and when.
  failures jsonb not null default '{}',
  open_until timestamptz,
  wait_ms integer,
  probe_until timestamptz
);

-- Skill files stored through the admin API.
create table skillbus.definitions (
  name text primary key,
  domain text not null,
  yaml text not null,
  problem text,
  updated_at timestamptz not null default now()
);

-- Reviewed corrections, added to the cards of every version.
create table skillbus.examples (
  id uuid primary key default gen_random_uuid(),
  skill text not null,
  kind text not null check (kind in ('trigger', 'not_for')),
  text text not null,
  created_at timestamptz not null default now()
);

-- One row. Replicas poll it, and reload the catalog and the apps when it has moved.
create table skillbus.revision (
  only_row boolean primary key default true check (only_row),
  revision bigint not null
);
insert into skillbus.revision (revision) values (0);

create function skillbus.raise_revision() returns trigger language plpgsql security definer set search_path = '' as $$
begin
  update skillbus.revision set revision = revision + 1;
  return null;
end $$;

create trigger raise_revision before insert or update or delete on skillbus.apps execute function skillbus.raise_revision();
create trigger raise_revision before insert or update or delete on skillbus.skills execute function skillbus.raise_revision();
create trigger raise_revision before insert or update or delete on skillbus.switched_off execute function skillbus.raise_revision();
create trigger raise_revision before insert or update or delete on skillbus.definitions execute function skillbus.raise_revision();
create trigger raise_revision before insert or update or delete on skillbus.examples execute function skillbus.raise_revision();
