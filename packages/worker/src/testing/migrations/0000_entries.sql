create schema parcels;
--> statement-breakpoint
create table parcels.entries (
  user_id text not null default current_setting('skillbus.user_id'),
  note text not null check (note <> 'forbidden'),
  at timestamptz not null default clock_timestamp()
);
--> statement-breakpoint
alter table parcels.entries enable row level security, force row level security;
--> statement-breakpoint
create policy own_rows on parcels.entries using (user_id = nullif(current_setting('skillbus.user_id', true), ''));
