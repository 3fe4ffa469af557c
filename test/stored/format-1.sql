SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA orders;
CREATE SCHEMA skillbus;
CREATE SCHEMA skillbus_meta;
CREATE SCHEMA skillbus_runs_ops;
CREATE SCHEMA skillbus_runs_orders;
CREATE SCHEMA skillbus_runs_queries;
CREATE SCHEMA skillbus_runs_tasks;
CREATE SCHEMA tasks;
CREATE FUNCTION skillbus.erase_runs(leaver text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  domain_schema name;
begin
  for domain_schema in select nspname from pg_catalog.pg_namespace where starts_with(nspname, 'skillbus_runs_') loop
    execute format($erase$
      update %I.runs set user_id = null, state = null, outcome = json_build_object(
        'key', key, 'status', outcome::json->>'status', 'text', '', 'entities', '[]'::json, 'steps', '[]'::json)::text
      where user_id = $1 and status = 'finished'$erase$, domain_schema) using leaver;
  end loop;
end $_$;
CREATE FUNCTION skillbus.note_fresh_turns() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  insert into skillbus.fresh_turns (ids) select array_agg(id) from stored having count(*) > 0;
  return null;
end $$;
CREATE FUNCTION skillbus.raise_revision() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  update skillbus.revision set revision = revision + 1;
  return null;
end $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE orders.customers (
    id text NOT NULL,
    name text NOT NULL,
    email text,
    balance bigint NOT NULL,
    CONSTRAINT balance_not_negative CHECK ((balance >= 0))
);
ALTER TABLE ONLY orders.customers FORCE ROW LEVEL SECURITY;
CREATE TABLE orders.invoices (
    id bigint NOT NULL,
    user_id text NOT NULL,
    order_id text NOT NULL,
    title text NOT NULL,
    total bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY orders.invoices FORCE ROW LEVEL SECURITY;
ALTER TABLE orders.invoices ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME orders.invoices_id_seq
    START WITH 1001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW orders.my_account WITH (security_barrier='true') AS
 SELECT customers.balance
   FROM orders.customers
  WHERE (customers.id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text));
CREATE TABLE orders.orders (
    user_id text NOT NULL,
    key text NOT NULL,
    id text NOT NULL,
    "position" bigint NOT NULL,
    status text NOT NULL,
    items jsonb NOT NULL,
    total bigint NOT NULL,
    recipient text NOT NULL,
    phone text,
    line text NOT NULL,
    refund_reason text
);
ALTER TABLE ONLY orders.orders FORCE ROW LEVEL SECURITY;
CREATE VIEW orders.my_orders WITH (security_barrier='true') AS
 SELECT orders.key,
    orders.id,
    orders."position",
    orders.status,
    orders.items,
    orders.total,
    orders.recipient,
    orders.phone,
    orders.line
   FROM orders.orders
  WHERE (orders.user_id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text));
CREATE TABLE orders.notifications (
    id bigint NOT NULL,
    user_id text NOT NULL,
    order_id text NOT NULL,
    event text NOT NULL,
    address jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY orders.notifications FORCE ROW LEVEL SECURITY;
ALTER TABLE orders.notifications ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME orders.notifications_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE orders.orders ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME orders.orders_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE orders.products (
    sku text NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    words text[] NOT NULL,
    price bigint NOT NULL,
    stock integer NOT NULL,
    CONSTRAINT stock_not_negative CHECK ((stock >= 0))
);
CREATE VIEW orders.shelf AS
 SELECT products.sku,
    products.key,
    products.name,
    products.words,
    products.price,
    products.stock
   FROM orders.products;
CREATE TABLE orders.tickets (
    id bigint NOT NULL,
    user_id text NOT NULL,
    order_id text,
    subject text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY orders.tickets FORCE ROW LEVEL SECURITY;
ALTER TABLE orders.tickets ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME orders.tickets_id_seq
    START WITH 1001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE skillbus.adverts (
    domain text NOT NULL,
    digest text NOT NULL,
    cards json NOT NULL,
    first_seen timestamp with time zone DEFAULT now() NOT NULL,
    last_seen timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE skillbus.apps (
    name text NOT NULL,
    key_hash text NOT NULL,
    scopes text[] DEFAULT '{}'::text[] NOT NULL,
    may_verify boolean DEFAULT false NOT NULL,
    user_prefix text DEFAULT ''::text NOT NULL,
    rate integer,
    user_rate integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE skillbus.audit (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    act text NOT NULL,
    subject text NOT NULL,
    detail jsonb NOT NULL
);
ALTER TABLE skillbus.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME skillbus.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE skillbus.breakers (
    name text NOT NULL,
    failures jsonb DEFAULT '{}'::jsonb NOT NULL,
    open_until timestamp with time zone,
    wait_ms integer,
    probe_until timestamp with time zone
);
CREATE TABLE skillbus.cards (
    digest text NOT NULL,
    card json NOT NULL
);
CREATE TABLE skillbus.cases (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    key text NOT NULL,
    kind text NOT NULL,
    step text DEFAULT ''::text NOT NULL,
    reason text NOT NULL,
    app text NOT NULL,
    conversation text NOT NULL,
    user_id text NOT NULL,
    in_reply_to text,
    domain text,
    intent jsonb,
    traceparent text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone,
    closed_by text,
    resolution text
);
CREATE TABLE skillbus.conversations (
    app text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    replies integer NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE skillbus.corrections (
    turn uuid NOT NULL,
    phrase text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    message text NOT NULL,
    chosen text,
    wanted text,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE skillbus.definitions (
    name text NOT NULL,
    domain text NOT NULL,
    yaml text NOT NULL,
    problem text,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE skillbus.examples (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    skill text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    phrase text COLLATE pg_catalog."C",
    CONSTRAINT examples_kind_check CHECK ((kind = ANY (ARRAY['trigger'::text, 'not_for'::text])))
);
CREATE TABLE skillbus.followups (
    key text NOT NULL,
    app text NOT NULL,
    conversation text NOT NULL,
    user_id text NOT NULL,
    in_reply_to text,
    domain text NOT NULL,
    intent jsonb NOT NULL,
    silent boolean DEFAULT false NOT NULL,
    traceparent text,
    due_at timestamp with time zone,
    silences integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE skillbus.fresh_turns (
    seq bigint NOT NULL,
    ids uuid[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
ALTER TABLE skillbus.fresh_turns ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME skillbus.fresh_turns_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE skillbus.inbox (
    seq bigint NOT NULL,
    id uuid NOT NULL,
    app text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL,
    event json NOT NULL,
    traceparent text,
    received_at timestamp with time zone NOT NULL,
    decision json,
    version integer NOT NULL,
    lease_until timestamp with time zone NOT NULL
)
WITH (fillfactor='50', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
ALTER TABLE skillbus.inbox ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME skillbus.inbox_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE skillbus.intake (
    only_row boolean DEFAULT true NOT NULL,
    epoch integer NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    CONSTRAINT intake_only_row_check CHECK (only_row)
);
CREATE TABLE skillbus.memories (
    app text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    memory json NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE skillbus.posts (
    key text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE skillbus.reviews (
    phrase text NOT NULL COLLATE pg_catalog."C",
    accepted boolean NOT NULL,
    message text,
    chosen text,
    wanted text,
    reviewed_by text NOT NULL,
    reviewed_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE skillbus.revision (
    only_row boolean DEFAULT true NOT NULL,
    revision bigint NOT NULL,
    CONSTRAINT revision_only_row_check CHECK (only_row)
);
CREATE TABLE skillbus.revocations (
    user_id text NOT NULL,
    skill text NOT NULL,
    revoked_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE skillbus.skills (
    name text NOT NULL,
    version text NOT NULL,
    domain text NOT NULL,
    digest text NOT NULL,
    interface text NOT NULL,
    stage text NOT NULL,
    staged_at timestamp with time zone DEFAULT now() NOT NULL,
    first_seen timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT skills_stage_check CHECK ((stage = ANY (ARRAY['off'::text, 'shadow'::text, '5'::text, '50'::text, 'live'::text])))
);
CREATE TABLE skillbus.switched_off (
    name text NOT NULL
);
CREATE TABLE skillbus.tallies (
    grain text NOT NULL,
    since timestamp with time zone NOT NULL,
    skill text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL COLLATE pg_catalog."C",
    turns bigint NOT NULL,
    triggered bigint NOT NULL,
    mistaken bigint NOT NULL,
    fell_back bigint NOT NULL,
    shadowed bigint NOT NULL,
    done bigint NOT NULL,
    refused bigint NOT NULL,
    failed bigint NOT NULL,
    retries bigint NOT NULL,
    model_calls bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    total_ms bigint NOT NULL,
    latency bigint[] NOT NULL,
    CONSTRAINT tallies_grain_check CHECK ((grain = ANY (ARRAY['minute'::text, 'hour'::text, 'day'::text, 'ever'::text])))
)
WITH (fillfactor='70');
CREATE TABLE skillbus.turn_index (
    finished_at timestamp with time zone NOT NULL,
    id uuid NOT NULL,
    tags text[] NOT NULL COLLATE pg_catalog."C",
    message text COLLATE pg_catalog."C"
);
CREATE TABLE skillbus.turns (
    id uuid NOT NULL,
    app text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    sequence integer NOT NULL,
    event_id text COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    digest text,
    event json,
    status text NOT NULL,
    reply json,
    why json,
    runs json,
    trace_id text,
    received_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE skillbus_meta.domains (
    name text NOT NULL
);
CREATE TABLE skillbus_meta.migrations (
    owner text NOT NULL,
    stamp bigint NOT NULL
);
CREATE TABLE skillbus_meta.secret (
    only_row boolean DEFAULT true NOT NULL,
    fingerprint text
);
CREATE TABLE skillbus_runs_ops.runs (
    key text NOT NULL COLLATE pg_catalog."C",
    user_id text,
    status text NOT NULL,
    holder text NOT NULL,
    revision integer NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone,
    needed_until timestamp with time zone NOT NULL,
    state text,
    outcome text
);
CREATE TABLE skillbus_runs_orders.runs (
    key text NOT NULL COLLATE pg_catalog."C",
    user_id text,
    status text NOT NULL,
    holder text NOT NULL,
    revision integer NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone,
    needed_until timestamp with time zone NOT NULL,
    state text,
    outcome text
);
CREATE TABLE skillbus_runs_queries.runs (
    key text NOT NULL COLLATE pg_catalog."C",
    user_id text,
    status text NOT NULL,
    holder text NOT NULL,
    revision integer NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone,
    needed_until timestamp with time zone NOT NULL,
    state text,
    outcome text
);
CREATE TABLE skillbus_runs_tasks.runs (
    key text NOT NULL COLLATE pg_catalog."C",
    user_id text,
    status text NOT NULL,
    holder text NOT NULL,
    revision integer NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone,
    needed_until timestamp with time zone NOT NULL,
    state text,
    outcome text
);
CREATE TABLE tasks.firings (
    key text NOT NULL,
    firing jsonb NOT NULL,
    leased_until timestamp with time zone NOT NULL
);
ALTER TABLE ONLY tasks.firings FORCE ROW LEVEL SECURITY;
CREATE TABLE tasks.tasks (
    id bigint NOT NULL,
    user_id text NOT NULL,
    title text NOT NULL,
    action text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    recurrence text,
    timezone text NOT NULL,
    locale text NOT NULL,
    notice_grant text NOT NULL,
    skill_grant text,
    traceparent text
);
ALTER TABLE ONLY tasks.tasks FORCE ROW LEVEL SECURITY;
CREATE VIEW tasks.my_tasks WITH (security_barrier='true') AS
 SELECT tasks.id,
    tasks.title,
    tasks.action,
    tasks.status,
    tasks.starts_at,
    tasks.due_at,
    tasks.recurrence,
    tasks.timezone
   FROM tasks.tasks
  WHERE (tasks.user_id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text));
ALTER TABLE tasks.tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tasks.tasks_id_seq
    START WITH 1001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO orders.customers VALUES ('demo', 'Demo Customer', NULL, 100000);
INSERT INTO orders.customers VALUES ('neighbour', 'Other Customer', NULL, 5000);
INSERT INTO orders.orders OVERRIDING SYSTEM VALUE VALUES ('demo', 'A10227', 'A10227', 1, 'DELIVERED', '[{"sku": "MON-27", "name": "studio monitor 显示器", "price": 64900, "quantity": 1}]', 64900, 'Demo Customer', '+12025550100', '8 Example Street, Riverton', NULL);
INSERT INTO orders.orders OVERRIDING SYSTEM VALUE VALUES ('demo', 'A10228', 'A10228', 2, 'DELIVERED', '[{"sku": "KET-2", "name": "electric kettle 电热水壶", "price": 3450, "quantity": 1}]', 3450, 'Demo Customer', '+12025550100', '8 Example Street, Riverton', NULL);
INSERT INTO orders.orders OVERRIDING SYSTEM VALUE VALUES ('demo', 'A10229', 'A10229', 3, 'SHIPPED', '[{"sku": "BAG-20B", "name": "blue backpack 蓝色背包", "price": 5200, "quantity": 1}]', 5200, 'Demo Customer', '+12025550100', '8 Example Street, Riverton', NULL);
INSERT INTO orders.orders OVERRIDING SYSTEM VALUE VALUES ('demo', 'A10230', 'A10230', 4, 'PENDING_SHIPMENT', '[{"sku": "TEA-8", "name": "jasmine tea 茉莉花茶", "price": 1800, "quantity": 2}]', 3600, 'Demo Customer', '+12025550100', '8 Example Street, Riverton', NULL);
INSERT INTO orders.orders OVERRIDING SYSTEM VALUE VALUES ('demo', 'A10231', 'A10231', 5, 'PENDING_SHIPMENT', '[{"sku": "KEY-87", "name": "mechanical keyboard 机械键盘", "price": 7900, "quantity": 1}]', 7900, 'Demo Customer', '+12025550100', '8 Example Street, Riverton', NULL);
INSERT INTO orders.orders OVERRIDING SYSTEM VALUE VALUES ('neighbour', 'A20001', 'A20001', 6, 'PENDING_SHIPMENT', '[{"sku": "NOTE-5", "name": "paper notebook 记事本", "price": 650, "quantity": 4}]', 2600, 'Demo Customer', '+12025550100', '8 Example Street, Riverton', NULL);
INSERT INTO orders.products VALUES ('KEY-87', 'KEY-87', 'mechanical keyboard 机械键盘', '{mechan,keyboard,机,械,键,盘}', 7900, 40);
INSERT INTO orders.products VALUES ('KET-2', 'KET-2', 'electric kettle 电热水壶', '{electr,kettl,电,热,水,壶}', 3450, 25);
INSERT INTO orders.products VALUES ('BAG-20B', 'BAG-20B', 'blue backpack 蓝色背包', '{blue,backpack,蓝,色,背,包}', 5200, 12);
INSERT INTO orders.products VALUES ('BAG-20G', 'BAG-20G', 'green backpack 绿色背包', '{green,backpack,绿,色,背,包}', 5200, 3);
INSERT INTO orders.products VALUES ('NOTE-5', 'NOTE-5', 'paper notebook 记事本', '{paper,notebook,记,事,本}', 650, 300);
INSERT INTO orders.products VALUES ('TEA-8', 'TEA-8', 'jasmine tea 茉莉花茶', '{jasmin,tea,茉,莉,花,茶}', 1800, 80);
INSERT INTO orders.products VALUES ('MON-27', 'MON-27', 'studio monitor 显示器', '{studio,monitor,显,示,器}', 64900, 6);
INSERT INTO orders.products VALUES ('TURN-1', 'TURN-1', 'turntable 黑胶唱机', '{turntabl,黑,胶,唱,机}', 21000, 0);
INSERT INTO skillbus.adverts VALUES ('ops', 'dhl6YBh0Cl5ehVD6qLbOyC', '["-Jqprhy64SHHYk4476Z2Eh","BkZIgcwFqpqB2Oep4afyMI","KJ_Tjc_u7WwOPhOTSPyBg7"]', '2027-01-02 15:40:16.362657+00', '2027-01-02 15:40:16.362657+00');
INSERT INTO skillbus.adverts VALUES ('tasks', 'GKz7HUlkiMZB906PXaduGo', '["6w_rUF1HLNs4P-TIdmu_sp","CRCpJKGb_D5tdkmO6AkO9s","NLVkkcFEAel0W8lClov-9g","_Y58eiw4b6s3vh4qr0nBor"]', '2027-01-02 15:40:16.367838+00', '2027-01-02 15:40:16.367838+00');
INSERT INTO skillbus.adverts VALUES ('queries', 'z4OdEqp4dehd9m8IpDh0Aw', '["GfYguEJ68sVdc_daCMPGHT","MM_ryu8X9iWHxRup6QlSeZ","d9l999fl0o8WR4nk2PYTxQ","mVtnQ1T8yLwHX1B1_jWPJM","nqfb54PvQvXvkUCrVtMMW4","vJMUkcPbFnTo7bvUG3rTTa"]', '2027-01-02 15:40:16.488355+00', '2027-01-02 15:40:16.488355+00');
INSERT INTO skillbus.adverts VALUES ('orders', 'EqCa-FOm8omcOv9czzwxVt', '["-ctPHAH5g-YhNAOpq5-j1O","1eIP396yjkbzwdPeeKDTbs","4a421R_tN_gdorJNWCHU7y","AhMTiXZCp7E2MSUwQjfzgk","HNGnnPGOkfWWFq84OwE6oA","YTCBeDaP-tmAHZH17llSvE","js0iZtSyjxCM-tkhUqY88s"]', '2027-01-02 15:40:16.534284+00', '2027-01-02 15:40:16.534284+00');
INSERT INTO skillbus.apps VALUES ('dev', 'bc5beca1ecaae159438fb04e21f6e72cab560f95467049a2d1b8179c9a770953', '{*}', true, '', NULL, NULL, '2027-01-02 15:40:15.76783+00', NULL);
INSERT INTO skillbus.cards VALUES ('NLVkkcFEAel0W8lClov-9g', '{"name":"create_task","version":"1.0.0","domain":"tasks","effect":"write","description":"Set a reminder, alarm, to-do or calendar entry for a later time, once or repeating; it can also send the day''s agenda or run a backup. Do NOT use it to move or rename one (update_task), to see what is planned (list_tasks, get_agenda), or to back up now (backup_data).","title":{"en":"set a reminder","zh":"设置提醒"},"aliases":["remind me","set a reminder","nudge","set an alarm","new task","add a to-do","add to calendar","put in calendar","加到日历","提醒我","设闹钟","添加日程","新建待办","新建任务"],"triggers":["remind me to {title} {schedule_time}","remind me {schedule_time} to {title}","{schedule_time} remind me about {title}","remind me that {title} {schedule_time}","could you remind me of {title} {schedule_time}","set a reminder for {schedule_time} to {title}","set a reminder for {title} {schedule_time}","I need a reminder to {title} {schedule_time}","don''t let me forget to {title} {schedule_time}","make sure I remember to {title} {schedule_time}","ping me {schedule_time} to {title}","nudge me about {title} {schedule_time}","notify me {schedule_time} to {title}","alert me {schedule_time} to {title}","buzz me {schedule_time} to {title}","give me a shout {schedule_time} to {title}","give me a heads up {schedule_time} to {title}","tell me to {title} {schedule_time}","set an alarm for {schedule_time}","set an alarm {schedule_time} called {title}","wake me up {schedule_time}","wake me up {schedule_time} for {title}","schedule {title} {schedule_time}","schedule a {title} for {schedule_time}","add {title} to my calendar {schedule_time}","put {title} on my calendar for {schedule_time}","add {title} to my to-do list for {schedule_time}","put {title} in my diary for {schedule_time}","stick {title} in my calendar {schedule_time}","note down {title} {schedule_time}","add a task to {title} {schedule_time}","create a task called {title} {schedule_time}","new todo: {title} {schedule_time}","put it in my calendar","把{title}加到日历{schedule_time}","帮我记到日历里","pencil in {title} {schedule_time}","block {schedule_time} for {title}","send me my {title} {schedule_time}","run a backup {schedule_time}","back up {title} {schedule_time}","make a note to {title} {schedule_time}","book an appointment for {schedule_time}","book a meeting {schedule_time}","set up a reminder","{schedule_time}提醒我{title}","提醒我{schedule_time}{title}","{schedule_time}记得提醒我一下{title}","麻烦{schedule_time}叫我{title}","{schedule_time}喊我{title}","{schedule_time}叫醒我","{schedule_time}跟我说一声{title}","{schedule_time} alarm please","{schedule_time}通知我{title}","别忘了{schedule_time}提醒我{title}","帮我设个{schedule_time}的提醒，{title}","设置提醒：{schedule_time}{title}","定一个{schedule_time}的闹钟","设个闹钟，{schedule_time}{title}","帮我记一下{schedule_time}{title}","添加日程：{schedule_time}{title}","在日历上加上{schedule_time}{title}","帮我安排{schedule_time}{title}","新建任务{title}，{schedule_time}","加个待办，{schedule_time}{title}","创建一个{schedule_time}{title}的任务","{schedule_time}把{title}发给我","{schedule_time}自动{title}","{schedule_time}备份{title}","把{schedule_time}{title}加到日程里","我想建个提醒","remember me to {title} {schedule_time}","hit me up {schedule_time} to {title}"],"not_for":["you remind me of my uncle","the smell reminds me of home","这首歌让我想起了从前","that reminds me of my school days","thanks for the reminder","what time is it","I had a long meeting yesterday","what will the weather be tomorrow","谢谢你的提醒","现在几点了","明天天气怎么样"],"parameters":{"type":"object","properties":{"title":{"type":"string","description":"What to be reminded of, in the user''s words.","label":{"en":"title","zh":"提醒内容"},"ask":{"en":"What should I remind you about?","zh":"要提醒您什么？"},"words":{"alarm":["alarm"],"wake up":["wake me"],"闹钟":["闹钟","闹铃"],"起床":["叫醒我"],"backup":["backup","back up"],"备份":["备份"],"今日日程":["日程发给我","日程发我","安排发给我","安排发我","推送日程"]},"minLength":1,"maxLength":2000},"schedule_time":{"type":"string","description":"The first firing, in the future.","format":"date-time","label":{"en":"time","zh":"时间"},"ask":{"en":"When should I remind you?","zh":"什么时候提醒您？"},"maxLength":64},"recurrence":{"type":"string","description":"How it repeats, as an RRULE such as FREQ=WEEKLY;BYDAY=MO.","format":"rrule","label":{"en":"repeat","zh":"重复规则"},"ask":{"en":"How often should it repeat?","zh":"多久重复一次？"},"maxLength":500},"action":{"type":"string","description":"reminder sends the title, report sends that day''s agenda, and backup runs one (admins only).","enum":["reminder","report","backup"],"default":"reminder","label":{"en":"action","zh":"动作"},"words":{"reminder":["plain reminder","普通提醒"],"report":["send me my agenda","send me the agenda","agenda report","把日程发给我","日程发给我","日程发我","安排发给我","安排发我","send me my schedule","send my agenda","推送日程","日程汇报"],"backup":["scheduled backup","automatic backup","a backup","data backup","daily backup","nightly backup","weekly backup","数据备份","做备份","跑备份","back up","自动备份","定时备份","备份数据","备份一次"]}},"timezone":{"type":"string","description":"The IANA zone whose clock it follows. By default, the user''s.","format":"timezone","label":{"en":"time zone","zh":"时区"},"ask":{"en":"In which time zone?","zh":"按哪个时区？"},"maxLength":64}},"required":["title","schedule_time"]},"needs_one_of":[],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":["get_agenda"],"conflicts":[],"schedules":["get_agenda","backup_data"],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"remind me to water the ferns tomorrow at 9am","skill":"create_task"},{"text":"每周五下午三点提醒我写周报","skill":"create_task"},{"text":"remind me to renew my passport","skill":"create_task"},{"text":"this song reminds me of summer","skill":null},{"text":"send me my agenda every weekday at 7am","skill":"create_task"}]}');
INSERT INTO skillbus.cards VALUES ('BkZIgcwFqpqB2Oep4afyMI', '{"name":"backup_data","version":"1.0.0","domain":"ops","effect":"write","description":"Write a compressed archive of a configured target, now. Do NOT use it for a backup at a later time or on a schedule (create_task), to restore one, or with a file path.","title":{"en":"back up data","zh":"备份数据"},"aliases":["backup","back up","snapshot","备份"],"triggers":["back up {target}","back up the {target} now","backup {target}","run a backup of {target}","take a backup of the {target}","make a backup copy of {target}","create a backup for {target}","please start a backup","kick off a backup right away","take a snapshot of {target}","archive the {target} folder","save a copy of {target}","I need {target} backed up","could you back up our data","do a full backup","备份{target}","备份一下{target}","把{target}备份一下","给{target}做个备份","立即备份{target}","马上执行一次备份","帮我备份数据","现在开始备份","为{target}创建快照","把{target}打包存档","请对{target}进行备份","跑一次全量备份"],"not_for":["he plays as the backup goalkeeper","the traffic is backed up","my friend will back me up","他是个备胎","back up a second, what did you say","I need a backup plan","restore yesterday''s backup","从备份恢复数据"],"parameters":{"type":"object","properties":{"target":{"type":"string","description":"The name of a configured target. Never a path.","label":{"en":"target","zh":"目标"},"ask":{"en":"Which target?","zh":"要操作哪个目标？"},"words":{"default":["default","默认"]},"candidates":{"skill":"check_disk_space"},"minLength":1,"maxLength":100}},"required":["target"]},"needs_one_of":[],"guests":false,"verified":false,"scopes":["admin"],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"make a backup of files","skill":"backup_data"},{"text":"帮我做一次备份","skill":"backup_data"},{"text":"she sings backup in a band","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('_Y58eiw4b6s3vh4qr0nBor', '{"name":"list_tasks","version":"1.0.0","domain":"tasks","effect":"read","description":"List the user''s reminders, alarms, to-dos and calendar entries, soonest first. Do NOT use it for one particular day (get_agenda) or for orders (list_orders).","title":{"en":"list your tasks","zh":"查看任务列表"},"aliases":["my tasks","my reminders","my alarms","to-do list","我的任务","我的提醒","待办列表","我的待办"],"triggers":["what are my tasks","list my reminders","show me all my tasks","show my {status} tasks","which reminders are {status}","what reminders do I have","do I have any alarms set","what''s on my to-do list","read me my todo list","what did I ask you to remind me about","what do I still have to do","anything coming up","what have I got on","let me see my upcoming reminders","how many tasks do I have","check my scheduled tasks","when is my next reminder","what time is my alarm set for","could you pull up everything I have scheduled","我有哪些任务","查看我的提醒","列出所有待办","显示全部提醒","看下待办清单","看看{status}的任务","我设了哪些闹钟","我都设置了什么提醒","还有什么事没做","待办事项有哪些","显示任务列表","帮我查一下定时任务","我有几个提醒","下一个提醒是什么时候","我的闹钟定的几点","接下来有什么要做的","我让你提醒我什么来着","my todos"],"not_for":["list the planets","do you know what time it is","现在是几点","that is a hard task","这个任务太难了","列出中国的省份"],"parameters":{"type":"object","properties":{"status":{"type":"string","description":"Which tasks to list.","enum":["pending","done","cancelled"],"default":"pending","label":{"en":"status","zh":"状态"},"words":{"pending":["pending","upcoming","outstanding","unfinished","未完成","没完成","待处理"],"done":["done","finished","completed","past","已完成","做完","完成了","已执行"],"cancelled":["cancelled","canceled","deleted","已取消","取消了","取消过","已删除"]}}},"required":[]},"needs_one_of":[],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"which reminders have I set?","skill":"list_tasks"},{"text":"name three rivers in Europe","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('GfYguEJ68sVdc_daCMPGHT', '{"name":"get_order_status","version":"1.0.0","domain":"queries","effect":"read","description":"Tell where one order stands, with its items, total and address. Do NOT use it for all of the user''s orders (list_orders), for delivery times in general (search_policy), or to change anything.","title":{"en":"check an order","zh":"查询订单状态"},"aliases":["order status","track order","tracking","订单状态","查物流","查快递"],"triggers":["where is my order","where is order {order_id}","status of {order_id}","what''s the status of order {order_id}","track {order_id}","track my package","has {order_id} shipped yet","did my order go out","is {order_id} on its way","when will {order_id} arrive","was {order_id} delivered","any update on {order_id}","what''s happening with my parcel","could you look up order {order_id}","check on {order_id} for me","show me the details of order {order_id}","I''m still waiting for my delivery","my package hasn''t come yet","has {order_id} been refunded","did the cancellation of {order_id} go through","what was in order {order_id}","how much did I pay for {order_id}","how much was {order_id}","which address is {order_id} going to","订单{order_id}到哪了","查一下订单{order_id}","{order_id}现在什么状态","{order_id}发货了吗","我的快递到哪儿了","帮我查查物流","我的订单怎么还没发货","{order_id}什么时候能到","包裹送到了没有","东西还没收到","看下{order_id}的订单详情","请问{order_id}进展如何","{order_id}寄出了没","{order_id}的退款到账了吗","{order_id}取消成功了吗","{order_id}的收货地址是哪里","{order_id}一共多少钱","那个订单多少钱","那单是多少钱","{order_id}订单发出来了没","eta on {order_id}","any news on {order_id}","how''s {order_id} coming along","has it gone out yet","is this one dispatched","has it been posted","where is it now","why is my order taking so long","{order_id}怎么还不发货"],"not_for":["where is the nearest station","what is my flight status","你在哪里","地铁站怎么走"],"parameters":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, in any letter case, with or without #.","label":{"en":"order number","zh":"订单号"},"ask":{"en":"Which order? Tell me its number, or what was in it.","zh":"是哪个订单？请告诉我订单号或商品名称。"},"candidates":{"skill":"list_orders"},"minLength":1,"maxLength":100}},"required":["order_id"]},"needs_one_of":[],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"where has #a10229 got to?","skill":"get_order_status"},{"text":"我的键盘订单发货了吗","skill":"get_order_status"},{"text":"track my order","skill":"get_order_status"},{"text":"where is Mount Fuji?","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('KJ_Tjc_u7WwOPhOTSPyBg7', '{"name":"clean_logs","version":"1.0.0","domain":"ops","effect":"irreversible","description":"Delete the log files of a configured target that are older than a number of days. Do NOT use it to read logs, to delete anything else, to see how full a disk is (check_disk_space), or with a file path.","title":{"en":"delete old logs","zh":"清理旧日志"},"aliases":["clean logs","purge logs","log cleanup","清理日志","删除日志"],"triggers":["clean up {target} logs older than {older_than_days} days","delete logs older than {older_than_days} days from {target}","purge the {target} logs older than {older_than_days} days","remove log files over {older_than_days} days old in {target}","clear out old logs on {target}","prune the logs, keep the last {older_than_days} days","wipe logs from more than {older_than_days} days ago","get rid of the old log files","trim the {target} logs","please clean the logs","run a log cleanup on {target}","free some space by deleting old logs","keep only {older_than_days} days of logs","could you tidy up stale logs","清理{target}里{older_than_days}天前的日志","删除{target}超过{older_than_days}天的日志","把{older_than_days}天以前的日志删掉","清理一下日志","清除{target}的旧日志","日志只保留最近{older_than_days}天","帮我清掉过期日志","把老的日志文件删了","日志太多了，清一清","请执行日志清理","删点旧日志腾空间"],"not_for":["I can''t log in","log me out","show me the error logs","clean the kitchen","我登录不上","看一下错误日志"],"parameters":{"type":"object","properties":{"target":{"type":"string","description":"The name of a configured target. Never a path.","label":{"en":"target","zh":"目标"},"ask":{"en":"Which target?","zh":"要操作哪个目标？"},"words":{"logs":["logs","log","日志"]},"candidates":{"skill":"check_disk_space"},"minLength":1,"maxLength":100},"older_than_days":{"type":"integer","description":"Only files last written more than this many days ago.","label":{"en":"age in days","zh":"天数"},"ask":{"en":"Older than how many days?","zh":"要清理多少天以前的日志？"},"minimum":1,"maximum":36500}},"required":["target","older_than_days"]},"needs_one_of":[],"guests":false,"verified":false,"scopes":["admin"],"depends_on":[],"after":["backup_data"],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"purge logs older than 30 days","skill":"clean_logs"},{"text":"I forgot how to log in","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('HNGnnPGOkfWWFq84OwE6oA', '{"name":"update_order_address","version":"1.0.0","domain":"orders","effect":"write","description":"Change the delivery address, recipient or contact phone of an order that has not shipped yet. Do NOT use it to ask where an order is or where it is going (get_order_status), to cancel or refund one, or to give the address of a new order (create_order).","title":{"en":"change an order''s delivery details","zh":"修改订单的收货信息"},"aliases":["change address","delivery address","shipping address","redirect","recipient","改地址","收货地址","收货人","收件人"],"triggers":["change the address of order {order_id} to {address}","change the delivery address to {address}","update the shipping address on {order_id} to {address}","please ship {order_id} to {address} instead","send {order_id} to {address}","can you deliver {order_id} to {address}","redirect my parcel to {address}","reroute {order_id} to {address}","I have moved, my new address is {address}","new address for {order_id}: {address}","the address on {order_id} should be {address}","{order_id} needs to go to {address}","I entered the wrong address","I need to correct the address on my order","fix a typo in the delivery address","I''d like it delivered somewhere else","edit my shipping details","change the recipient of {order_id} to {recipient}","put {order_id} in the name of {recipient}","the name on the parcel should be {recipient}","update the phone number on {order_id} to {phone}","set the contact number for my delivery to {phone}","send {order_id} to {address}, recipient {recipient}, phone {phone}","把订单{order_id}的地址改成{address}","收货地址改为{address}","{order_id}的地址换成{address}","麻烦把{order_id}改寄到{address}","订单{order_id}送到{address}","帮我寄到{address}","那个订单寄到{address}","这单送到{address}","{order_id}改发到{address}","地址改到{address}","请将配送地址更新为{address}","我搬家了，新地址是{address}","我要修改收货地址","地址填错了，帮我改一下","想换个地方收货","更改订单的收件信息","把{order_id}的收货人改成{recipient}","收件人换成{recipient}","订单{order_id}的联系电话改成{phone}","收货手机号换成{phone}","地址改成{address}，收件人{recipient}，电话{phone}","ship {order_id} to {address} attn {recipient}","{order_id}都寄到{address}","new addy for {order_id} is {address}","new mobile number on {order_id} is {phone}","make the recipient {recipient}","my order has to go to {address}","{order_id}的手机号改成{phone}","我换手机号了","can {order_id} go to {address} instead"],"not_for":["what is your office address","change my email address","I moved house last year","update my password","你们公司地址在哪里","修改我的登录邮箱"],"parameters":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, in any letter case, with or without a hash sign.","label":{"en":"order number","zh":"订单号"},"ask":{"en":"Which order should I change?","zh":"要修改哪个订单？"},"candidates":{"skill":"list_orders"},"minLength":1,"maxLength":100},"address":{"type":"string","description":"The complete new address.","format":"address","label":{"en":"new address","zh":"新地址"},"ask":{"en":"What is the new address?","zh":"新的收货地址是什么？"},"sensitive":true,"minLength":2,"maxLength":300},"recipient":{"type":"string","description":"The name of the person who will receive it.","format":"person","label":{"en":"recipient","zh":"收货人"},"ask":{"en":"Who should receive it?","zh":"新的收货人是谁？"},"sensitive":true,"minLength":1,"maxLength":100},"phone":{"type":"string","description":"The number that the courier should call.","format":"phone","label":{"en":"phone number","zh":"联系电话"},"ask":{"en":"Which number should the courier call?","zh":"新的联系电话是多少？"},"sensitive":true,"minLength":5,"maxLength":40}},"required":["order_id"]},"needs_one_of":["address","recipient","phone"],"guests":false,"verified":true,"scopes":[],"depends_on":[],"after":[],"conflicts":[{"skill":"cancel_order","same":"order_id"},{"skill":"refund_order","same":"order_id"}],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"please send a10231 to 40 Harbour Road, Leith","skill":"update_order_address"},{"text":"修改订单A10230的收货地址","skill":"update_order_address"},{"text":"where is your head office?","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('nqfb54PvQvXvkUCrVtMMW4', '{"name":"list_orders","version":"1.0.0","domain":"queries","effect":"read","description":"List the user''s orders, newest first, all of them or those in one state. Do NOT use it for one particular order (get_order_status) or for reminders (list_tasks).","title":{"en":"list your orders","zh":"查看订单列表"},"aliases":["my orders","order history","purchase history","我的订单","订单列表","购买记录"],"triggers":["show my orders","list all my orders","list my {status} orders","what orders do I have","which of my orders are {status}","do I have any {status} orders","what have I ordered","what did I buy from you","let me see my order history","show my recent purchases","could you pull up my previous orders","how many orders have I placed","give me an overview of my orders","everything I have bought so far","I forgot my order number","我有哪些订单","看看我的订单","列出我所有的订单","查一下{status}的订单","有哪些订单{status}","我都买过什么","我买了哪些东西","查看历史订单","最近的订单有哪些","给我看下购买记录","我一共下了几单","显示全部订单","我忘了订单号","what have I bought so far","我下过哪些单"],"not_for":["put these in order","the lift is out of order","按顺序排列一下","有哪些好看的电影"],"parameters":{"type":"object","properties":{"status":{"type":"string","description":"Only the orders in this state.","enum":["PENDING_SHIPMENT","SHIPPED","DELIVERED","CANCELLED","REFUNDED","CLOSED"],"label":{"en":"status","zh":"状态"},"words":{"PENDING_SHIPMENT":["pending","unshipped","not shipped","not yet shipped","not been shipped","haven''t shipped","hasn''t shipped","waiting to ship","awaiting shipment","待发货","未发货","没发货","没有发货"],"SHIPPED":["shipped","in transit","on the way","dispatched","已发货","已经发货","运输中","在路上","待收货"],"DELIVERED":["delivered","arrived","received","已送达","已签收","已收货","已到货"],"CANCELLED":["cancelled","canceled","已取消","取消了","取消过"],"REFUNDED":["refunded","returned","已退款","退过款","退款了"],"CLOSED":["closed","已关闭"]}}},"required":[]},"needs_one_of":[],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"what have I ordered so far?","skill":"list_orders"},{"text":"列出已发货的订单","skill":"list_orders"},{"text":"the printer is out of order","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('CRCpJKGb_D5tdkmO6AkO9s', '{"name":"update_task","version":"1.0.0","domain":"tasks","effect":"write","description":"Move or rename a reminder, alarm, to-do or calendar entry that exists. Do NOT use it to add one (create_task), to remove one (cancel_task), or to change an order (update_order_address).","title":{"en":"move or rename a task","zh":"修改任务的时间或名称"},"aliases":["reschedule","postpone","rename a task","change a reminder","改时间","改期","推迟","修改提醒"],"triggers":["move {task_id} to {new_time}","move it to {new_time}","reschedule {task_id} for {new_time}","change the reminder to {new_time}","change the time of {task_id} to {new_time}","push {task_id} back to {new_time}","postpone {task_id} until {new_time}","delay {task_id} by {new_time}","bring {task_id} forward to {new_time}","shift {task_id} to {new_time}","bump my alarm to {new_time}","make it {new_time} instead","can we do {task_id} {new_time} instead","switch the appointment to {new_time}","snooze {task_id} until {new_time}","update task {task_id} to {new_time}","rename {task_id} to {new_title}","change the title of {task_id} to {new_title}","change the name to {new_title}","call it {new_title} instead","the reminder should say {new_title}","I need to reschedule my meeting","edit one of my reminders","把{task_id}改到{new_time}","改成{new_time}","把提醒时间改为{new_time}","{task_id}推迟到{new_time}","把{task_id}提前到{new_time}","{task_id}往后延{new_time}","帮我把{task_id}挪到{new_time}","闹钟调到{new_time}","会议改期到{new_time}","换到{new_time}吧","把{task_id}的时间调整为{new_time}","把{task_id}改名为{new_title}","{task_id}重命名为{new_title}","标题改成{new_title}","把提醒内容改成{new_title}","名字改叫{new_title}","{task_id}的名字改为{new_title}","名字换成{new_title}","名称改成{new_title}","我想修改一个提醒","帮我改一下日程的时间"],"not_for":["we are moving to a new city","change the language","my train was delayed","航班推迟了","改一下我的昵称"],"parameters":{"type":"object","properties":{"task_id":{"type":"string","description":"The task''s id, such as T1001.","label":{"en":"task","zh":"任务"},"ask":{"en":"Which task? Tell me its name or time.","zh":"是哪一项？请告诉我它的名称或时间。"},"candidates":{"skill":"list_tasks"},"minLength":1,"maxLength":100},"new_time":{"type":"string","description":"The new time. A day alone keeps the hour, and an hour alone keeps the day.","format":"date-time","label":{"en":"new time","zh":"新时间"},"ask":{"en":"When should I move it to?","zh":"要改到什么时候？"},"relative_to":"task_id","maxLength":64},"new_title":{"type":"string","description":"The new title, in the user''s words.","label":{"en":"new title","zh":"新名称"},"ask":{"en":"What should it be called?","zh":"要改成什么名称？"},"minLength":1,"maxLength":2000}},"required":["task_id"]},"needs_one_of":["new_time","new_title"],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[]}');
INSERT INTO skillbus.cards VALUES ('6w_rUF1HLNs4P-TIdmu_sp', '{"name":"cancel_task","version":"1.0.0","domain":"tasks","effect":"write","description":"Cancel a reminder, alarm, to-do or calendar entry, with all its repeats. Do NOT use it to cancel an order (cancel_order) or to move a task to another time (update_task).","title":{"en":"cancel a task","zh":"取消任务"},"aliases":["cancel reminder","delete task","remove alarm","取消提醒","删除任务","关闭闹钟"],"triggers":["cancel {task_id}","cancel my reminder","cancel the task {task_id}","delete the reminder about {task_id}","delete that task","remove {task_id} from my calendar","take {task_id} off my to-do list","turn off my alarm","switch off the reminder for {task_id}","stop reminding me about {task_id}","I no longer need the reminder","I don''t need that reminder anymore","call off the meeting","scrap {task_id}","drop the appointment","get rid of that alarm","clear the {task_id} reminder","could you please cancel my appointment","取消{task_id}","取消这个提醒","把{task_id}的提醒删掉","删除任务{task_id}","帮我把闹钟关了","关掉{task_id}的闹钟","不用再提醒我{task_id}了","那个提醒不要了","把{task_id}从日程里去掉","会议不开了，帮我取消","撤销这条待办","移除这个日程","停止定时任务","麻烦删了那条提醒"],"not_for":["delete my account","the concert was cancelled","turn off the lights","删除我的账号","演唱会取消了"],"parameters":{"type":"object","properties":{"task_id":{"type":"string","description":"The task''s id, such as T1001.","label":{"en":"task","zh":"任务"},"ask":{"en":"Which task? Tell me its name or time.","zh":"是哪一项？请告诉我它的名称或时间。"},"candidates":{"skill":"list_tasks"},"minLength":1,"maxLength":100}},"required":["task_id"]},"needs_one_of":[],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[]}');
INSERT INTO skillbus.cards VALUES ('1eIP396yjkbzwdPeeKDTbs', '{"name":"create_order","version":"1.0.0","domain":"orders","effect":"irreversible","description":"Buy one product, paid from the balance and sent to the last address unless another is given. Do NOT use it to ask about stock or price (check_stock), or to look up or change an order that exists.","title":{"en":"place an order","zh":"下单购买"},"aliases":["buy","purchase","place an order","new order","下单","下个单","下一单","购买"],"triggers":["buy {quantity} {sku}","buy a {sku}","order {quantity} {sku}","order me a {sku}","I want to buy a {sku}","I''d like to order {quantity} {sku}","I would like to purchase the {sku}","place an order for {quantity} {sku}","put in a new order for {sku}","can I order a {sku}","can I get a {sku}","could I get a {sku}","I''ll take {quantity} {sku}","get me {quantity} {sku}","order another {sku}","reorder the {sku}","buy {quantity} {sku} and ship to {address}","order a {sku} delivered to {address}","purchase {quantity} units of {sku}","I want to place an order","I''d like to buy something","买{quantity}个{sku}","我要买{sku}","我想买{quantity}件{sku}","帮我下单{quantity}个{sku}","给我来{quantity}份{sku}","订购{quantity}台{sku}","帮我订{quantity}盒{sku}","再买{quantity}个{sku}","购买{sku}","帮我拍下{sku}","重新下一单{sku}","买{quantity}个{sku}，寄到{address}","下单{sku}，送到{address}","来{quantity}个","我要下单","想买点东西"],"not_for":["the coffee machine is out of order","law and order","in order to sleep better","I bought one of those last year","sort these in alphabetical order","should I buy shares now","book me a flight","我去年买过一个","现在适合买股票吗","帮我订机票"],"parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The product''s sku, or its name in the user''s words.","label":{"en":"product","zh":"商品"},"ask":{"en":"Which product? Tell me its name or sku.","zh":"是哪件商品？请告诉我商品名称或货号。"},"minLength":1,"maxLength":300},"quantity":{"type":"integer","description":"How many.","default":1,"label":{"en":"quantity","zh":"数量"},"ask":{"en":"How many?","zh":"要几件？"},"minimum":1,"maximum":1000000},"address":{"type":"string","description":"Where to deliver it. By default, where the last order went.","format":"address","label":{"en":"delivery address","zh":"收货地址"},"ask":{"en":"Where should it be delivered?","zh":"要寄到哪个地址？"},"sensitive":true,"minLength":2,"maxLength":300},"agreed_total":{"type":"integer","description":"The total in cents that the user was shown. Any other total is refused.","label":{"en":"total","zh":"金额"},"readOnly":true,"minimum":0}},"required":["sku"]},"needs_one_of":[],"guests":false,"verified":true,"scopes":[],"depends_on":[],"after":["refund_order","cancel_order"],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"I want to order 3 paper notebooks","skill":"create_order"},{"text":"帮我买一个背包","skill":"create_order"},{"text":"I bought a kettle at the market last week","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('js0iZtSyjxCM-tkhUqY88s', '{"name":"close_order","version":"1.0.0","domain":"orders","effect":"irreversible","description":"Confirm receipt of a delivered order and close it, after which it cannot be refunded. Do NOT use it to stop an order (cancel_order), to get money back (refund_order), or when the user has a complaint (create_ticket).","title":{"en":"close a delivered order","zh":"确认收货并关闭订单"},"aliases":["close order","confirm receipt","关闭订单","确认收货"],"triggers":["close order {order_id}","close {order_id}","go ahead and close {order_id}","{order_id} can be closed","please close my order","close out {order_id}","I got everything, you can close the order","confirm receipt of {order_id}","I''d like to confirm that I received my order","confirm delivery of order {order_id}","mark {order_id} as received","mark order {order_id} complete","mark the order as closed","finalize order {order_id}","wrap up order {order_id}, all is fine","sign off on {order_id}","archive order {order_id}","关闭订单{order_id}","把{order_id}关掉","帮我关闭这个订单","把订单关了","{order_id}确认收货","我要确认收货","东西收到了，订单可以关了","货没问题，帮我确认收货","确认签收{order_id}","把订单{order_id}标记为已完成","完结这笔订单","结束订单{order_id}","这单可以结单了","订单{order_id}归档"],"not_for":["close my account","close the window","that was a close call","注销我的账号","把灯关掉"],"parameters":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, in any letter case, with or without #.","label":{"en":"order number","zh":"订单号"},"ask":{"en":"Which order? Tell me its number, or what was in it.","zh":"是哪个订单？请告诉我订单号或商品名称。"},"candidates":{"skill":"list_orders"},"minLength":1,"maxLength":100}},"required":["order_id"]},"needs_one_of":[],"guests":false,"verified":true,"scopes":[],"depends_on":[],"after":[],"conflicts":[{"skill":"create_ticket","same":"order_id"}],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"you can close order A10228","skill":"close_order"},{"text":"订单A10229确认收货","skill":"close_order"},{"text":"please close the door","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('-Jqprhy64SHHYk4476Z2Eh', '{"name":"check_disk_space","version":"1.0.0","domain":"ops","effect":"read","description":"Tell how full the disk of a configured target is, or of every target. Do NOT use it to free space (clean_logs), for a product''s stock (check_stock), or with a file path.","title":{"en":"check disk space","zh":"查看磁盘空间"},"aliases":["disk space","disk usage","free space","磁盘空间","硬盘容量"],"triggers":["check disk space","check the disk space on {target}","how much disk space is left","how much free space does {target} have","how full is the disk","show disk usage for {target}","are we running out of storage","is the server''s drive full","how much storage are we using","is there room left on the volume","what''s the remaining disk capacity","how many gigabytes are free","give me a disk usage report","could you look at the server''s storage","查看磁盘空间","查一下{target}的磁盘空间","磁盘还剩多少","硬盘满了吗","服务器还有多少空间","看看{target}的磁盘使用率","存储空间够不够","检查一下硬盘容量","磁盘占用情况怎么样","还有多少可用空间","是不是快没空间了"],"not_for":["tell me about outer space","is there a parking space","太空有多大","还有停车位吗"],"parameters":{"type":"object","properties":{"target":{"type":"string","description":"The name of a configured target. Never a path.","label":{"en":"target","zh":"目标"},"ask":{"en":"Which target?","zh":"要操作哪个目标？"},"candidates":{"skill":"check_disk_space"},"minLength":1,"maxLength":100}},"required":[]},"needs_one_of":[],"guests":false,"verified":false,"scopes":["admin"],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"how much room is left on the disk?","skill":"check_disk_space"},{"text":"how big is outer space?","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('-ctPHAH5g-YhNAOpq5-j1O', '{"name":"cancel_order","version":"1.0.0","domain":"orders","effect":"irreversible","description":"Cancel an order that has not shipped, returning its money to the balance. Do NOT use it when the user asks for a refund or a return (refund_order), to confirm receipt (close_order), or to cancel a reminder (cancel_task).","title":{"en":"cancel an order","zh":"取消订单"},"aliases":["cancel order","cancel purchase","取消订单","撤单","退订"],"triggers":["cancel order {order_id}","cancel {order_id}","cancel my order","please cancel my purchase","I would like to cancel the order I placed","could you cancel order {order_id} for me","I need {order_id} cancelled","call off order {order_id}","scrap that order","void order {order_id}","stop my order before it ships","withdraw my order","drop order {order_id}","I ordered by mistake, cancel it","I changed my mind about the order, cancel it","I no longer want order {order_id}","I don''t need this order anymore","undo my purchase","取消订单{order_id}","帮我把{order_id}取消掉","我要取消订单","麻烦取消一下这个单子","订单{order_id}不要了","这单我不想要了","撤销订单{order_id}","帮我撤单","拍错了，取消吧","下错单了，帮我取消","趁还没发货把订单取消","把这笔订单作废","我不买了，取消订单","申请取消订单","退订{order_id}"],"not_for":["cancel my newsletter subscription","delete my account","my flight got cancelled","the match was called off","取消会员自动续费","航班被取消了"],"parameters":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, in any letter case, with or without #.","label":{"en":"order number","zh":"订单号"},"ask":{"en":"Which order? Tell me its number, or what was in it.","zh":"是哪个订单？请告诉我订单号或商品名称。"},"candidates":{"skill":"list_orders"},"minLength":1,"maxLength":100},"agreed_total":{"type":"integer","description":"The total in cents that the user was shown. Any other total is refused.","label":{"en":"total","zh":"金额"},"readOnly":true,"minimum":0}},"required":["order_id"]},"needs_one_of":[],"guests":false,"verified":true,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"请取消A10231这个订单","skill":"cancel_order"},{"text":"cancel order A10229 please","skill":"cancel_order"},{"text":"do not cancel order A10231","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('YTCBeDaP-tmAHZH17llSvE', '{"name":"refund_order","version":"1.0.0","domain":"orders","effect":"irreversible","description":"Refund a pending, shipped or delivered order in full to the balance. Above 500.00 a person approves first. Do NOT use it for questions about refunds or returns (search_policy), to check on one (get_order_status), or when the user only asks to cancel (cancel_order).","title":{"en":"refund an order","zh":"申请退款"},"aliases":["refund","money back","return an order","退款","退货","退钱"],"triggers":["refund order {order_id}","refund {order_id} because {reason}","I want a refund","I want my money back","give me my money back for {order_id}","I''d like to request a refund for order {order_id}","can I get a refund on {order_id}","please issue a refund for {order_id}, reason: {reason}","I need {order_id} refunded since {reason}","process a refund for my purchase","I want to return order {order_id}","may I send it back","start a return for {order_id}","I''m sending {order_id} back for a refund","reimburse me for {order_id}","pay me back for that order","credit {order_id} back to my account","it arrived broken, refund it","this is not what I ordered, I want a full refund","订单{order_id}退款","我要退款","给{order_id}申请退款","帮我把{order_id}退了","{order_id}退款，因为{reason}","申请退款，原因是{reason}","退掉{order_id}，理由是{reason}","我想退货","麻烦办理一下退货退款","把钱退给我","退钱","东西坏了，给我退款","质量太差，我要退掉","这单请全额退款","不合适，想退了"],"not_for":["my tax refund came today","I will return next week","my friend got her money back","我的个税退税到账了","我朋友上次退过款"],"parameters":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, in any letter case, with or without #.","label":{"en":"order number","zh":"订单号"},"ask":{"en":"Which order? Tell me its number, or what was in it.","zh":"是哪个订单？请告诉我订单号或商品名称。"},"candidates":{"skill":"list_orders"},"minLength":1,"maxLength":100},"reason":{"type":"string","description":"Why, in the user''s words.","label":{"en":"reason","zh":"退款原因"},"maxLength":2000},"agreed_total":{"type":"integer","description":"The total in cents that the user was shown. Any other total is refused.","label":{"en":"total","zh":"金额"},"readOnly":true,"minimum":0}},"required":["order_id"]},"needs_one_of":[],"guests":false,"verified":true,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"订单A10227我要退款","skill":"refund_order"},{"text":"my brother got a refund from an airline once","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('mVtnQ1T8yLwHX1B1_jWPJM', '{"name":"check_stock","version":"1.0.0","domain":"queries","effect":"read","description":"Tell whether a product is in stock and what it costs, by its sku or name. Do NOT use it to buy (create_order) or for something already ordered (get_order_status).","title":{"en":"check stock and price","zh":"查询库存和价格"},"aliases":["in stock","availability","inventory","price","库存","有货","价格"],"triggers":["is the {sku} in stock","are {sku} available","do you have {sku}","do you have any {sku} left","do you sell {sku}","do you still carry the {sku}","got any {sku}","how many {sku} are left","how many {sku} do you have in stock","check stock for {sku}","check the availability of {sku}","what''s the inventory on {sku}","is {sku} sold out","is the {sku} back in stock yet","how much is the {sku}","how much does a {sku} cost","what''s the price of {sku}","I''m looking for a {sku}","is it in stock","{sku}有货吗","{sku}还有没有货","{sku}还有吗","查一下{sku}的库存","{sku}库存还有多少","{sku}还剩几件","请问有没有{sku}","你们卖{sku}吗","{sku}有现货吗","{sku}卖完了吗","{sku}补货了没","{sku}是不是缺货","{sku}多少钱","{sku}什么价格","{sku}怎么卖","帮我查库存","checking if you have {sku}","have you got {sku} in","is {sku} available to order","how many {sku} have you got","{sku}有冇货"],"not_for":["shares and stocks dropped this morning","should I invest in tech stocks","how is the stock market doing","do you have a name","do you have a minute","a recipe for chicken stock","今天股价多少","你有空吗"],"parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The product''s sku, or its name in the user''s words.","label":{"en":"product","zh":"商品"},"ask":{"en":"Which product? Tell me its name or sku.","zh":"是哪件商品？请告诉我商品名称或货号。"},"minLength":1,"maxLength":300}},"required":["sku"]},"needs_one_of":[],"guests":true,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"have you got electric kettles in stock?","skill":"check_stock"},{"text":"茉莉花还有货吗","skill":"check_stock"},{"text":"do you sell backpacks?","skill":"check_stock"},{"text":"the stock market fell today","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('MM_ryu8X9iWHxRup6QlSeZ', '{"name":"get_balance","version":"1.0.0","domain":"queries","effect":"read","description":"Tell how much money is in the user''s shop account. Do NOT use it for a product''s price (check_stock), an order''s total (get_order_status), or to get money back (refund_order).","title":{"en":"check your balance","zh":"查询余额"},"aliases":["balance","store credit","wallet","余额","账户余额"],"triggers":["what''s my balance","check my account balance","show my current balance","how much money do I have","how much is left in my account","how much store credit have I got","what''s in my wallet","how much can I spend","do I have any credit left","could you tell me my remaining funds","how much is on my gift card","what funds are available to me","balance please","I''d like to know my balance","do I have enough money in my account","我的余额是多少","查一下余额","账户里还有多少钱","我还剩多少钱","看看我的钱包","余额还有多少","请帮我查询账户余额","卡里还有钱吗","我有多少可用金额","账上还有多少","我的钱够不够","礼品卡还剩多少","现在余额多少了"],"not_for":["exercises that improve balance","a balanced diet is good for you","work-life balance","I lost my balance and fell","how do I get rich","怎么才能赚到钱","工作和生活的平衡"],"parameters":{"type":"object","properties":{},"required":[]},"needs_one_of":[],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"how much credit is left on my account?","skill":"get_balance"},{"text":"yoga is good for balance","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('d9l999fl0o8WR4nk2PYTxQ', '{"name":"get_agenda","version":"1.0.0","domain":"queries","effect":"read","description":"Show what is planned on one day, repeating tasks included. Do NOT use it when no day is meant (list_tasks) or to add something to the calendar (create_task).","title":{"en":"see a day''s agenda","zh":"查看某天的日程"},"aliases":["agenda","my schedule","my calendar","日程","行程","日程安排"],"triggers":["what''s on my agenda {date}","what''s my schedule for {date}","show my calendar for {date}","agenda for {date}","what do I have {date}","what have I got on {date}","what''s planned for {date}","what am I doing {date}","anything scheduled {date}","do I have any meetings {date}","any appointments {date}","am I free {date}","how busy am I {date}","what does {date} look like","what are my tasks for {date}","which reminders are due {date}","could you run me through my plans for {date}","check my diary for {date}","{date}有什么安排","看看{date}的日程","查一下我{date}的行程","我{date}有哪些事","{date}要做什么","{date}有会吗","我{date}有空吗","{date}忙不忙","{date}的日历上有什么","{date}有哪些提醒","{date}的待办是什么","说说{date}的计划","{date}都排了什么","请告诉我{date}的日程安排","have I got anything {date}","what''s on {date}","{date}有啥事"],"not_for":["is it going to rain on Sunday","prices went up today","it rained a lot today","今天股市跌了","what''s the weather like tomorrow","what day is it today","what''s on TV tonight","how are you today","今天星期几","明天会下雨吗","今天有什么新闻"],"parameters":{"type":"object","properties":{"date":{"type":"string","description":"The day, in the user''s time zone.","format":"date","label":{"en":"day","zh":"日期"},"ask":{"en":"For which day?","zh":"要看哪一天的日程？"}}},"required":["date"]},"needs_one_of":[],"guests":false,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"我后天有啥安排","skill":"get_agenda"},{"text":"will it snow tomorrow?","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('vJMUkcPbFnTo7bvUG3rTTa', '{"name":"search_policy","version":"1.0.0","domain":"queries","effect":"read","description":"Answer a general question about the shop''s rules on refunds, cancelling, delivery, payment, invoices or privacy, by quoting its policies. Do NOT use it to act on an order, or for one order''s state (get_order_status).","title":{"en":"look up the shop''s policies","zh":"查询店铺政策"},"aliases":["policy","terms","rules","FAQ","政策","规定","条款"],"triggers":["what is your return policy","what''s the refund policy","tell me about your cancellation rules","how do refunds work","how long does a refund take","how many days do I have to return something","what happens if I cancel an order","is it possible to change the address after shipping","are returns allowed once an item is delivered","how long does delivery usually take","how much is shipping","is there a fee for cancelling","do you ship internationally","what payment methods do you accept","how does invoicing work","what is covered by the warranty","what should I do if an item arrives damaged","do you allow exchanges","what do you do with my personal data","where can I read the terms and conditions","退货政策是什么","你们的退款规则是怎样的","退款一般多久到账","退货流程是什么","几天内可以退货","支持七天无理由吗","取消订单有什么规定","取消订单要手续费吗","发货以后还能改地址吗","一般几天能送到","运费怎么算","包邮吗","支持哪些付款方式","开发票有什么要求","保修期多长","商品坏了怎么办","可以换货吗","你们怎么保护个人信息"],"not_for":["what do you think of foreign policy","explain the rules of chess","象棋的规则是什么","最新的房贷政策","compose a song about shipping","how do you say invoice in Spanish","退款用日语怎么讲","写一首关于快递的诗"],"parameters":{"type":"object","properties":{"question":{"type":"string","description":"The question, in the user''s words.","label":{"en":"question","zh":"问题"},"ask":{"en":"What would you like to know?","zh":"您想了解哪方面的规定？"},"minLength":1,"maxLength":8000}},"required":["question"]},"needs_one_of":[],"guests":true,"verified":false,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"what are your rules on returns?","skill":"search_policy"},{"text":"explain the offside rule","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('AhMTiXZCp7E2MSUwQjfzgk', '{"name":"create_ticket","version":"1.0.0","domain":"orders","effect":"write","description":"Open a support ticket about a problem or complaint, with or without an order. Do NOT use it when the user asks for money back (refund_order), only wants to know where an order is (get_order_status), or wants a reminder.","title":{"en":"open a support ticket","zh":"提交工单"},"aliases":["support ticket","support case","complaint","report a problem","工单","投诉","售后","报修"],"triggers":["open a ticket about {subject}","open a support ticket for order {order_id}: {subject}","create a ticket: {subject}","raise a ticket for {order_id} saying {subject}","submit a support request about {subject}","log a ticket that {subject}","file a complaint about {subject}","I want to complain about order {order_id}, {subject}","please open a case about {subject}","report a problem with {order_id}: {subject}","I''d like to report that {subject}","let support know that {subject}","I need to report an issue","I want to make a complaint","can you open a ticket for me","open a ticket for {order_id}","escalate {order_id} to your support team","提交工单：{subject}","帮我建个工单，{subject}","给订单{order_id}开个工单，{subject}","创建一个工单，问题是{subject}","提个工单说{subject}","我要投诉{subject}","投诉订单{order_id}，{subject}","反馈一个问题：{subject}","我想反映一下{subject}","{order_id}申请售后，{subject}","帮我报修，{subject}","登记一下问题：{subject}","我要提工单","我要投诉","这个订单有问题，帮我上报","帮我开个ticket，{subject}"],"not_for":["I lost my train ticket","we lost our tickets to the match","I cannot find my boarding pass or my plane ticket","我的火车票丢了","where did I put my bus ticket","tickets for the film are sold out","I lost my keys","电影票弄丢了","buy a concert ticket","I got a parking ticket","no complaints here","买一张火车票","没什么问题了"],"parameters":{"type":"object","properties":{"subject":{"type":"string","description":"What went wrong, in the user''s words.","label":{"en":"problem","zh":"问题"},"ask":{"en":"What is the problem?","zh":"请描述一下遇到的问题。"},"minLength":1,"maxLength":2000},"order_id":{"type":"string","description":"The order number, in any letter case, with or without #.","label":{"en":"order number","zh":"订单号"},"ask":{"en":"Which order? Tell me its number, or what was in it.","zh":"是哪个订单？请告诉我订单号或商品名称。"},"candidates":{"skill":"list_orders"},"minLength":1,"maxLength":100}},"required":["subject"]},"needs_one_of":[],"guests":false,"verified":true,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"raise a ticket for order A10229: the strap is torn","skill":"create_ticket"},{"text":"我想提交一个工单","skill":"create_ticket"},{"text":"I lost my cinema ticket","skill":null}]}');
INSERT INTO skillbus.cards VALUES ('4a421R_tN_gdorJNWCHU7y', '{"name":"create_invoice","version":"1.0.0","domain":"orders","effect":"write","description":"Issue the invoice for an order, once, made out to the customer or to a name they give. Do NOT use it for questions about how invoicing works (search_policy), or to tell what an order cost (get_order_status).","title":{"en":"issue an invoice","zh":"开发票"},"aliases":["invoice","tax receipt","发票","开票"],"triggers":["invoice for order {order_id}","I need an invoice","issue an invoice for {order_id}","create an invoice for {order_id} titled {title}","generate an invoice for {order_id} made out to {title}","please invoice {order_id} to {title}","invoice {order_id} in the name of {title}","invoice for {order_id} with the title {title}","make out an invoice for {order_id}, company name {title}","put the invoice under {title}","can I get an invoice for {order_id}","could you send me the invoice for my purchase","I need a receipt for order {order_id}","give me a VAT invoice for that order","my accountant needs a tax invoice for {order_id}","I''d like to request an invoice for my expenses","给订单{order_id}开发票","我要开发票","帮我开张发票","{order_id}开票，抬头{title}","开发票，抬头是{title}","给{order_id}开个发票，抬头写{title}","发票抬头为{title}","发票开给{title}","申请{order_id}的电子发票","这单麻烦补开发票","报销需要发票，帮我开一下","请为这笔订单开具增值税发票","给我开个收据"],"not_for":["I paid the plumber''s invoice","design an invoice template","我把发票交给财务了","发票是什么意思"],"parameters":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, in any letter case, with or without #.","label":{"en":"order number","zh":"订单号"},"ask":{"en":"Which order? Tell me its number, or what was in it.","zh":"是哪个订单？请告诉我订单号或商品名称。"},"candidates":{"skill":"list_orders"},"minLength":1,"maxLength":100},"title":{"type":"string","description":"The person or company that it is made out to. By default, the customer.","label":{"en":"name on the invoice","zh":"发票抬头"},"ask":{"en":"Who should it be made out to?","zh":"发票抬头写什么？"},"minLength":1,"maxLength":200}},"required":["order_id"]},"needs_one_of":[],"guests":false,"verified":true,"scopes":[],"depends_on":[],"after":[],"conflicts":[],"breaker":{"failures":5,"windowMs":300000,"waitMs":30000},"cases":[{"text":"please issue an invoice for A10229 made out to Fern Studio","skill":"create_invoice"},{"text":"I don''t need an invoice","skill":null}]}');
INSERT INTO skillbus.cases VALUES ('5baf55df-1602-44f3-bd27-e985f12b9c69', '01a2d70f-0b8e-72b4-b508-f4f305c7519a.0', 'approval', 'approval', 'Refund of 649.00 for order A10227', 'dev', 'refund', 'demo', 'e1', 'orders', '{"key": "01a2d70f-0b8e-72b4-b508-f4f305c7519a.0", "user": {"id": "demo", "verified": true}, "skill": "refund_order", "locale": "en", "params": {"order_id": "A10227"}, "sentAt": "2027-01-02T15:40:17.166Z", "startBy": 1798904477168, "version": "1.0.0", "timezone": "UTC", "confirmed": true}', '00-2605baf3e5cb47aeb72a3e6fa304d6ce-b72a3e6fa304d6ce-01', '2027-01-02 15:40:17.191326+00', NULL, NULL, NULL);
INSERT INTO skillbus.conversations VALUES ('dev', 'lease', 1);
INSERT INTO skillbus.conversations VALUES ('dev', 'refund', 1);
INSERT INTO skillbus.followups VALUES ('01a2d70f-0b8e-72b4-b508-f4f305c7519a.0', 'dev', 'refund', 'demo', 'e1', 'orders', '{"key": "01a2d70f-0b8e-72b4-b508-f4f305c7519a.0", "user": {"id": "demo", "verified": true}, "skill": "refund_order", "locale": "en", "params": {"order_id": "A10227"}, "sentAt": "2027-01-02T15:40:17.166Z", "startBy": 1798904477168, "version": "1.0.0", "timezone": "UTC", "confirmed": true}', false, '00-2605baf3e5cb47aeb72a3e6fa304d6ce-b72a3e6fa304d6ce-01', NULL, 0, '2027-01-02 15:40:17.191326+00');
INSERT INTO skillbus.fresh_turns OVERRIDING SYSTEM VALUE VALUES (1, '{01a2d70f-09d8-76af-9f83-234999a3490e}');
INSERT INTO skillbus.fresh_turns OVERRIDING SYSTEM VALUE VALUES (2, '{01a2d70f-0b8e-72b4-b508-f4f305c7519a}');
INSERT INTO skillbus.intake VALUES (true, 1, '2027-01-02 15:40:17.222066+00');
INSERT INTO skillbus.memories VALUES ('dev', 'lease', 'demo', '{"locale":"en","mentions":[{"skill":"create_task","entities":[{"param":"task_id","id":"T1001","label":"renew the lease","time":"2099-03-05T09:00:00+08:00","summary":"renew the lease: Thu, Mar 5, 2099, 9:00 AM (T1001)"}]}],"last":{"skill":"create_task","version":"1.0.0","message":"remind me to renew the lease on 5 March 2099 at 9am"}}', '2027-01-02 15:40:17.151605+00');
INSERT INTO skillbus.revision VALUES (true, 42);
INSERT INTO skillbus.skills VALUES ('create_task', '1.0.0', 'tasks', 'NLVkkcFEAel0W8lClov-9g', 'GQtgHcJmxQo9dFPeBQn-Mj', 'live', '2027-01-02 15:40:16.285845+00', '2027-01-02 15:40:16.285845+00');
INSERT INTO skillbus.skills VALUES ('backup_data', '1.0.0', 'ops', 'BkZIgcwFqpqB2Oep4afyMI', 'QC7Vu_kKkTkLM0tK1eUcKC', 'live', '2027-01-02 15:40:16.296624+00', '2027-01-02 15:40:16.296624+00');
INSERT INTO skillbus.skills VALUES ('list_tasks', '1.0.0', 'tasks', '_Y58eiw4b6s3vh4qr0nBor', 'QxnRiKT1sTZv7tQOOZmOy-', 'live', '2027-01-02 15:40:16.319201+00', '2027-01-02 15:40:16.319201+00');
INSERT INTO skillbus.skills VALUES ('get_order_status', '1.0.0', 'queries', 'GfYguEJ68sVdc_daCMPGHT', 'jqalcCWOcJJWuPex92b6wg', 'live', '2027-01-02 15:40:16.335885+00', '2027-01-02 15:40:16.335885+00');
INSERT INTO skillbus.skills VALUES ('clean_logs', '1.0.0', 'ops', 'KJ_Tjc_u7WwOPhOTSPyBg7', 'UWN9CI9KnxO1jvIR5MKOe6', 'live', '2027-01-02 15:40:16.341773+00', '2027-01-02 15:40:16.341773+00');
INSERT INTO skillbus.skills VALUES ('update_order_address', '1.0.0', 'orders', 'HNGnnPGOkfWWFq84OwE6oA', 'YKTXIYAHmJWu6B9PecvhLG', 'live', '2027-01-02 15:40:16.345831+00', '2027-01-02 15:40:16.345831+00');
INSERT INTO skillbus.skills VALUES ('update_task', '1.0.0', 'tasks', 'CRCpJKGb_D5tdkmO6AkO9s', 'H9lVdsOq2lM9xYg5B-yaYi', 'live', '2027-01-02 15:40:16.347566+00', '2027-01-02 15:40:16.347566+00');
INSERT INTO skillbus.skills VALUES ('list_orders', '1.0.0', 'queries', 'nqfb54PvQvXvkUCrVtMMW4', '2HtnxIAxN1VzmdI26Zga0i', 'live', '2027-01-02 15:40:16.349398+00', '2027-01-02 15:40:16.349398+00');
INSERT INTO skillbus.skills VALUES ('check_disk_space', '1.0.0', 'ops', '-Jqprhy64SHHYk4476Z2Eh', 'j59KiLAGpKB9pT2dR8lKUR', 'live', '2027-01-02 15:40:16.351406+00', '2027-01-02 15:40:16.351406+00');
INSERT INTO skillbus.skills VALUES ('cancel_order', '1.0.0', 'orders', '-ctPHAH5g-YhNAOpq5-j1O', 'JApIXPFLap1Z05VizPRijo', 'live', '2027-01-02 15:40:16.355366+00', '2027-01-02 15:40:16.355366+00');
INSERT INTO skillbus.skills VALUES ('cancel_task', '1.0.0', 'tasks', '6w_rUF1HLNs4P-TIdmu_sp', '1yACy_hJPa8gyPMiRX06F1', 'live', '2027-01-02 15:40:16.357596+00', '2027-01-02 15:40:16.357596+00');
INSERT INTO skillbus.skills VALUES ('check_stock', '1.0.0', 'queries', 'mVtnQ1T8yLwHX1B1_jWPJM', 'bQCkAFMh_CCuqCvnhE2X09', 'live', '2027-01-02 15:40:16.359387+00', '2027-01-02 15:40:16.359387+00');
INSERT INTO skillbus.skills VALUES ('refund_order', '1.0.0', 'orders', 'YTCBeDaP-tmAHZH17llSvE', '1XbQlto3NfgfDjWzhGTMH4', 'live', '2027-01-02 15:40:16.363247+00', '2027-01-02 15:40:16.363247+00');
INSERT INTO skillbus.skills VALUES ('get_balance', '1.0.0', 'queries', 'MM_ryu8X9iWHxRup6QlSeZ', 'MMP_8tMIHa9hxKOiWNtksR', 'live', '2027-01-02 15:40:16.369699+00', '2027-01-02 15:40:16.369699+00');
INSERT INTO skillbus.skills VALUES ('create_order', '1.0.0', 'orders', '1eIP396yjkbzwdPeeKDTbs', 'FJRY9DvV3GuDQAI6JH4aft', 'live', '2027-01-02 15:40:16.381751+00', '2027-01-02 15:40:16.381751+00');
INSERT INTO skillbus.skills VALUES ('get_agenda', '1.0.0', 'queries', 'd9l999fl0o8WR4nk2PYTxQ', 'szHcR0dPyvot3HD3v6fmA8', 'live', '2027-01-02 15:40:16.383135+00', '2027-01-02 15:40:16.383135+00');
INSERT INTO skillbus.skills VALUES ('close_order', '1.0.0', 'orders', 'js0iZtSyjxCM-tkhUqY88s', 'mbuS_W37qtNdXxPMtFHOtV', 'live', '2027-01-02 15:40:16.38697+00', '2027-01-02 15:40:16.38697+00');
INSERT INTO skillbus.skills VALUES ('search_policy', '1.0.0', 'queries', 'vJMUkcPbFnTo7bvUG3rTTa', 'TJ74J_8JA2Yl5y4AYmibzh', 'live', '2027-01-02 15:40:16.427842+00', '2027-01-02 15:40:16.427842+00');
INSERT INTO skillbus.skills VALUES ('create_ticket', '1.0.0', 'orders', 'AhMTiXZCp7E2MSUwQjfzgk', 'QGRg3FzWlL73CXXR0RwG3f', 'live', '2027-01-02 15:40:16.47944+00', '2027-01-02 15:40:16.47944+00');
INSERT INTO skillbus.skills VALUES ('create_invoice', '1.0.0', 'orders', '4a421R_tN_gdorJNWCHU7y', 'eOcbjRgUgQSsKxnD_CYSlV', 'live', '2027-01-02 15:40:16.489084+00', '2027-01-02 15:40:16.489084+00');
INSERT INTO skillbus.turns VALUES ('01a2d70f-09d8-76af-9f83-234999a3490e', 'dev', 'lease', 1, 'e1', 'demo', 'Px0vJpcRxI-DHBRb_PYNqt', '{"id":"e1","text":"remind me to renew the lease on 5 March 2099 at 9am","user":{"id":"demo","verified":true},"timezone":"Asia/Shanghai"}', 'done', '{"id":"01a2d70f-09d8-76af-9f83-234999a3490e","conversation":"lease","inReplyTo":"e1","status":"done","text":"Reminder set: \"renew the lease\", Thu, Mar 5, 2099, 9:00 AM.","actions":[{"skill":"create_task","version":"1.0.0","status":"done","params":{"action":"reminder","title":"renew the lease","schedule_time":"2099-03-05T09:00:00+08:00"},"result":{"task":{"task_id":"T1001","title":"renew the lease","schedule_time":"2099-03-05T09:00:00+08:00","recurrence":null,"action":"reminder","timezone":"Asia/Shanghai","status":"pending"}}}],"traceId":"257de1fabde04513957bd419109b92c2"}', '{"decidedBy":"words","reason":"the message opens with the skill''s own words","candidates":[{"skill":"create_task","score":0.959},{"skill":"update_task","score":0.009},{"skill":"list_tasks","score":0.001},{"skill":"cancel_task","score":0.001},{"skill":"create_order","score":0}],"chosen":[{"skill":"create_task","version":"1.0.0","sources":{"action":{"from":"words","quote":"remind"},"title":{"from":"words","quote":"renew the lease on 5 March 2099 at 9am"},"schedule_time":{"from":"words","quote":"on 5 March 2099 at 9am"}}}],"rejections":[],"message":"remind me to renew the lease on 5 March 2099 at 9am"}', '[{"key":"01a2d70f-09d8-76af-9f83-234999a3490e.0","skill":"create_task","version":"1.0.0","domain":"tasks","status":"done","steps":[{"name":"check","status":"done","attempts":1,"ms":1.9},{"name":"create_task","status":"done","attempts":1,"ms":3.4}],"ms":17.2}]', '257de1fabde04513957bd419109b92c2', '2027-01-02 15:40:16.726+00', '2027-01-02 15:40:17.151605+00');
INSERT INTO skillbus.turns VALUES ('01a2d70f-0b8e-72b4-b508-f4f305c7519a', 'dev', 'refund', 1, 'e1', 'demo', 'wLomK914YSkNBcZjrAqyYe', '{"id":"e1","invoke":{"skill":"refund_order","params":{"order_id":"A10227"},"confirmed":true},"user":{"id":"demo","verified":true}}', 'pending', '{"id":"01a2d70f-0b8e-72b4-b508-f4f305c7519a","conversation":"refund","inReplyTo":"e1","status":"pending","text":"A refund of 649.00 needs approval from our staff. I will tell you as soon as they decide.","actions":[{"skill":"refund_order","version":"1.0.0","status":"waiting","params":{"order_id":"A10227"}}],"traceId":"2605baf3e5cb47aeb72a3e6fa304d6ce"}', '{"decidedBy":"invoke","reason":"invoked","candidates":[],"chosen":[{"skill":"refund_order","version":"1.0.0","sources":{"order_id":{"from":"invoke"}}}],"rejections":[]}', '[{"key":"01a2d70f-0b8e-72b4-b508-f4f305c7519a.0","skill":"refund_order","version":"1.0.0","domain":"orders","status":"waiting","steps":[{"name":"check","status":"done","attempts":1,"ms":4.6},{"name":"approval","status":"waiting","attempts":0,"ms":0}],"ms":22.2}]', '2605baf3e5cb47aeb72a3e6fa304d6ce', '2027-01-02 15:40:17.166+00', '2027-01-02 15:40:17.191326+00');
INSERT INTO skillbus_meta.domains VALUES ('tasks');
INSERT INTO skillbus_meta.domains VALUES ('orders');
INSERT INTO skillbus_meta.domains VALUES ('queries');
INSERT INTO skillbus_meta.domains VALUES ('ops');
INSERT INTO skillbus_meta.migrations VALUES ('skillbus', 1798848000000);
INSERT INTO skillbus_meta.migrations VALUES ('skillbus', 1798851600000);
INSERT INTO skillbus_meta.migrations VALUES ('domain tasks', 1798888709527);
INSERT INTO skillbus_meta.migrations VALUES ('domain orders', 1798888710989);
INSERT INTO skillbus_meta.secret VALUES (true, '25f4865ecec91c293b261f0326275ba05dccc591a3cc02cb37041789a70c804a');
INSERT INTO skillbus_runs_orders.runs VALUES ('01a2d70f-0b8e-72b4-b508-f4f305c7519a.0', 'demo', 'waiting', '78a5e9b9a2c2.0.0', 1, 0, NULL, '2027-01-02 15:41:17.168+00', '{"shape":"mO-FKPUMlKCdEimKZUi-nx","progress":{"next":1,"results":{"check":{"order":{"order_id":"A10227","status":"DELIVERED","items":[{"sku":"MON-27","name":"studio monitor 显示器","price":64900,"quantity":1}],"total":64900,"address":{"recipient":"Demo Customer","phone":"+12025550100","line":"8 Example Street, Riverton"}},"needsApproval":true}},"effects":[],"later":[]},"trials":{"check":{"status":"done","attempts":1,"ms":4.623479000000771,"failures":0,"rounds":0,"unsure":false},"approval":{"status":"waiting","attempts":0,"ms":0,"failures":0,"rounds":0}},"awaiting":"approval","shown":{"approval":"Refund of 649.00 for order A10227"}}', '{"key":"01a2d70f-0b8e-72b4-b508-f4f305c7519a.0","entities":[],"status":"waiting","text":"A refund of 649.00 needs approval from our staff. I will tell you as soon as they decide.","person":{"kind":"approval","step":"approval","reason":"Refund of 649.00 for order A10227"},"steps":[{"name":"check","status":"done","attempts":1,"ms":4.6},{"name":"approval","status":"waiting","attempts":0,"ms":0}]}');
INSERT INTO skillbus_runs_tasks.runs VALUES ('01a2d70f-09d8-76af-9f83-234999a3490e.0', 'demo', 'finished', 'dcceb62b4cd3.0.0', 1, 0, NULL, '2027-01-02 15:41:17.132+00', NULL, '{"key":"01a2d70f-09d8-76af-9f83-234999a3490e.0","entities":[{"param":"task_id","id":"T1001","label":"renew the lease","time":"2099-03-05T09:00:00+08:00","summary":"renew the lease: Thu, Mar 5, 2099, 9:00 AM (T1001)"}],"status":"done","result":{"task":{"task_id":"T1001","title":"renew the lease","schedule_time":"2099-03-05T09:00:00+08:00","recurrence":null,"action":"reminder","timezone":"Asia/Shanghai","status":"pending"}},"text":"Reminder set: \"renew the lease\", Thu, Mar 5, 2099, 9:00 AM.","steps":[{"name":"check","status":"done","attempts":1,"ms":1.9},{"name":"create_task","status":"done","attempts":1,"ms":3.4}]}');
INSERT INTO tasks.tasks OVERRIDING SYSTEM VALUE VALUES (1001, 'demo', 'renew the lease', 'reminder', 'pending', '2099-03-05 01:00:00+00', '2099-03-05 01:00:00+00', NULL, 'Asia/Shanghai', 'en', 'eyJhcHAiOiJkZXYiLCJjb252ZXJzYXRpb24iOiJsZWFzZSIsInVzZXIiOnsiaWQiOiJkZW1vIiwidmVyaWZpZWQiOnRydWV9LCJsb2NhbGUiOiJlbiIsImlzc3VlZEF0IjoxNzk4OTA0NDE2NzI2LCJkb21haW4iOiJ0YXNrcyIsInNraWxsIjoibm90aWNlIn0.sbbubgDmZ53PSG-VkgMZ2qwC4ADlYKuRwxLt93JR5_s', NULL, '00-257de1fabde04513957bd419109b92c2-957bd419109b92c2-01');
SELECT pg_catalog.setval('orders.invoices_id_seq', 1001, false);
SELECT pg_catalog.setval('orders.notifications_id_seq', 1, false);
SELECT pg_catalog.setval('orders.orders_position_seq', 6, true);
SELECT pg_catalog.setval('orders.tickets_id_seq', 1001, false);
SELECT pg_catalog.setval('skillbus.audit_id_seq', 1, false);
SELECT pg_catalog.setval('skillbus.fresh_turns_seq_seq', 2, true);
SELECT pg_catalog.setval('skillbus.inbox_seq_seq', 2, true);
SELECT pg_catalog.setval('tasks.tasks_id_seq', 1001, true);
ALTER TABLE ONLY orders.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY orders.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY orders.invoices
    ADD CONSTRAINT invoices_user_id_order_id_unique UNIQUE (user_id, order_id);
ALTER TABLE ONLY orders.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY orders.orders
    ADD CONSTRAINT orders_key_unique UNIQUE (key);
ALTER TABLE ONLY orders.orders
    ADD CONSTRAINT orders_user_id_key_pk PRIMARY KEY (user_id, key);
ALTER TABLE ONLY orders.products
    ADD CONSTRAINT products_key_unique UNIQUE (key);
ALTER TABLE ONLY orders.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (sku);
ALTER TABLE ONLY orders.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY skillbus.adverts
    ADD CONSTRAINT adverts_pkey PRIMARY KEY (domain, digest);
ALTER TABLE ONLY skillbus.apps
    ADD CONSTRAINT apps_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY skillbus.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (name);
ALTER TABLE ONLY skillbus.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY skillbus.breakers
    ADD CONSTRAINT breakers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY skillbus.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY skillbus.cases
    ADD CONSTRAINT cases_key_kind_step_key UNIQUE (key, kind, step);
ALTER TABLE ONLY skillbus.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY skillbus.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (app, conversation);
ALTER TABLE ONLY skillbus.corrections
    ADD CONSTRAINT corrections_pkey PRIMARY KEY (turn);
ALTER TABLE ONLY skillbus.definitions
    ADD CONSTRAINT definitions_pkey PRIMARY KEY (name);
ALTER TABLE ONLY skillbus.examples
    ADD CONSTRAINT examples_pkey PRIMARY KEY (id);
ALTER TABLE ONLY skillbus.followups
    ADD CONSTRAINT followups_pkey PRIMARY KEY (key);
ALTER TABLE ONLY skillbus.fresh_turns
    ADD CONSTRAINT fresh_turns_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY skillbus.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY skillbus.intake
    ADD CONSTRAINT intake_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY skillbus.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (app, conversation, user_id);
ALTER TABLE ONLY skillbus.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (key);
ALTER TABLE ONLY skillbus.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (phrase);
ALTER TABLE ONLY skillbus.revision
    ADD CONSTRAINT revision_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY skillbus.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (user_id, skill);
ALTER TABLE ONLY skillbus.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (name, version);
ALTER TABLE ONLY skillbus.switched_off
    ADD CONSTRAINT switched_off_pkey PRIMARY KEY (name);
ALTER TABLE ONLY skillbus.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (grain, since, skill, version);
ALTER TABLE ONLY skillbus.turn_index
    ADD CONSTRAINT turn_index_pkey PRIMARY KEY (finished_at, id);
ALTER TABLE ONLY skillbus.turns
    ADD CONSTRAINT turns_app_conversation_event_id_key UNIQUE (app, conversation, event_id);
ALTER TABLE ONLY skillbus.turns
    ADD CONSTRAINT turns_app_conversation_sequence_key UNIQUE (app, conversation, sequence);
ALTER TABLE ONLY skillbus.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY skillbus_meta.domains
    ADD CONSTRAINT domains_pkey PRIMARY KEY (name);
ALTER TABLE ONLY skillbus_meta.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (owner, stamp);
ALTER TABLE ONLY skillbus_meta.secret
    ADD CONSTRAINT secret_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY skillbus_runs_ops.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);
ALTER TABLE ONLY skillbus_runs_orders.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);
ALTER TABLE ONLY skillbus_runs_queries.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);
ALTER TABLE ONLY skillbus_runs_tasks.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);
ALTER TABLE ONLY tasks.firings
    ADD CONSTRAINT firings_pkey PRIMARY KEY (key);
ALTER TABLE ONLY tasks.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
CREATE INDEX products_by_words ON orders.products USING gin (words);
CREATE INDEX cases_created_at_idx ON skillbus.cases USING btree (created_at) WHERE (closed_at IS NULL);
CREATE INDEX corrections_created_at_idx ON skillbus.corrections USING btree (created_at);
CREATE INDEX corrections_phrase_idx ON skillbus.corrections USING btree (phrase);
CREATE INDEX followups_due_at_idx ON skillbus.followups USING btree (due_at);
CREATE INDEX inbox_app_conversation_seq_idx ON skillbus.inbox USING btree (app, conversation, seq);
CREATE INDEX turn_index_tags_idx ON skillbus.turn_index USING gin (tags) WITH (gin_pending_list_limit='1024');
CREATE INDEX runs_needed_until ON skillbus_runs_ops.runs USING brin (needed_until);
CREATE INDEX runs_needed_until ON skillbus_runs_orders.runs USING brin (needed_until);
CREATE INDEX runs_needed_until ON skillbus_runs_queries.runs USING brin (needed_until);
CREATE INDEX runs_needed_until ON skillbus_runs_tasks.runs USING brin (needed_until);
CREATE INDEX tasks_due ON tasks.tasks USING btree (due_at) WHERE (status = 'pending'::text);
CREATE INDEX tasks_of_user ON tasks.tasks USING btree (user_id, status, due_at);
CREATE TRIGGER note_fresh_turns AFTER INSERT ON skillbus.turns REFERENCING NEW TABLE AS stored FOR EACH STATEMENT EXECUTE FUNCTION skillbus.note_fresh_turns();
CREATE TRIGGER raise_revision BEFORE INSERT OR DELETE OR UPDATE ON skillbus.apps FOR EACH STATEMENT EXECUTE FUNCTION skillbus.raise_revision();
CREATE TRIGGER raise_revision BEFORE INSERT OR DELETE OR UPDATE ON skillbus.definitions FOR EACH STATEMENT EXECUTE FUNCTION skillbus.raise_revision();
CREATE TRIGGER raise_revision BEFORE INSERT OR DELETE OR UPDATE ON skillbus.examples FOR EACH STATEMENT EXECUTE FUNCTION skillbus.raise_revision();
CREATE TRIGGER raise_revision BEFORE INSERT OR DELETE OR UPDATE ON skillbus.skills FOR EACH STATEMENT EXECUTE FUNCTION skillbus.raise_revision();
CREATE TRIGGER raise_revision BEFORE INSERT OR DELETE OR UPDATE ON skillbus.switched_off FOR EACH STATEMENT EXECUTE FUNCTION skillbus.raise_revision();
ALTER TABLE ONLY skillbus.examples
    ADD CONSTRAINT examples_phrase_fkey FOREIGN KEY (phrase) REFERENCES skillbus.reviews(phrase) ON DELETE CASCADE;
ALTER TABLE ONLY skillbus.skills
    ADD CONSTRAINT skills_digest_fkey FOREIGN KEY (digest) REFERENCES skillbus.cards(digest);
ALTER TABLE orders.customers ENABLE ROW LEVEL SECURITY;
ALTER TABLE orders.invoices ENABLE ROW LEVEL SECURITY;
ALTER TABLE orders.notifications ENABLE ROW LEVEL SECURITY;
ALTER TABLE orders.orders ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_rows ON orders.customers USING ((id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text)));
CREATE POLICY own_rows ON orders.invoices USING ((user_id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text)));
CREATE POLICY own_rows ON orders.notifications USING ((user_id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text)));
CREATE POLICY own_rows ON orders.orders USING ((user_id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text)));
CREATE POLICY own_rows ON orders.tickets USING ((user_id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text)));
CREATE POLICY store_loader ON orders.customers TO postgres USING ((current_setting('skillbus.loading'::text, true) = 'on'::text));
CREATE POLICY store_loader ON orders.orders TO postgres USING ((current_setting('skillbus.loading'::text, true) = 'on'::text));
ALTER TABLE orders.tickets ENABLE ROW LEVEL SECURITY;
ALTER TABLE tasks.firings ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_rows ON tasks.tasks USING ((user_id = NULLIF(current_setting('skillbus.user_id'::text, true), ''::text)));
CREATE POLICY scheduler ON tasks.firings USING ((current_setting('skillbus.scheduler'::text, true) = 'on'::text));
CREATE POLICY scheduler ON tasks.tasks USING ((current_setting('skillbus.scheduler'::text, true) = 'on'::text));
ALTER TABLE tasks.tasks ENABLE ROW LEVEL SECURITY;
