CREATE SCHEMA "tasks";
--> statement-breakpoint
CREATE TABLE "tasks"."firings" (
	"key" text PRIMARY KEY NOT NULL,
	"firing" jsonb NOT NULL,
	"leased_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "tasks"."firings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "tasks"."tasks" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "tasks"."tasks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1001 CACHE 1),
	"user_id" text NOT NULL,
	"title" text NOT NULL,
	"action" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"recurrence" text,
	"timezone" text NOT NULL,
	"locale" text NOT NULL,
	"notice_grant" text NOT NULL,
	"skill_grant" text,
	"traceparent" text
);
--> statement-breakpoint
ALTER TABLE "tasks"."tasks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE INDEX "tasks_due" ON "tasks"."tasks" USING btree ("due_at") WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX "tasks_of_user" ON "tasks"."tasks" USING btree ("user_id","status","due_at");--> statement-breakpoint
CREATE VIEW "tasks"."my_tasks" WITH (security_barrier = true) AS (select "id", "title", "action", "status", "starts_at", "due_at", "recurrence", "timezone" from "tasks"."tasks" where user_id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE POLICY "scheduler" ON "tasks"."firings" AS PERMISSIVE FOR ALL TO public USING (current_setting('skillbus.scheduler', true) = 'on');--> statement-breakpoint
CREATE POLICY "own_rows" ON "tasks"."tasks" AS PERMISSIVE FOR ALL TO public USING (user_id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE POLICY "scheduler" ON "tasks"."tasks" AS PERMISSIVE FOR ALL TO public USING (current_setting('skillbus.scheduler', true) = 'on');--> statement-breakpoint
ALTER TABLE "tasks"."tasks" FORCE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "tasks"."firings" FORCE ROW LEVEL SECURITY;
