create schema plain;

create table plain.orders (user_id text, id text, status text not null, line text, primary key (user_id, id));
create table plain.notifications (key text primary key, user_id text not null, order_id text not null, line text);

insert into plain.orders select 'customer-' || n, 'P' || 1000000 + n, 'PENDING_SHIPMENT' from generate_series(0, 1023) n;

alter table plain.orders enable row level security, force row level security;
alter table plain.notifications enable row level security, force row level security;
create policy own_rows on plain.orders using (user_id = nullif(current_setting('skillbus.user_id', true), ''));
create policy own_rows on plain.notifications using (user_id = nullif(current_setting('skillbus.user_id', true), ''));
