CREATE SCHEMA "orders";
--> statement-breakpoint
CREATE TABLE "orders"."customers" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text,
	"balance" bigint NOT NULL,
	CONSTRAINT "balance_not_negative" CHECK (balance >= 0)
);
--> statement-breakpoint
ALTER TABLE "orders"."customers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "orders"."invoices" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "orders"."invoices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1001 CACHE 1),
	"user_id" text NOT NULL,
	"order_id" text NOT NULL,
	"title" text NOT NULL,
	"total" bigint NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "invoices_user_id_order_id_unique" UNIQUE("user_id","order_id")
);
--> statement-breakpoint
ALTER TABLE "orders"."invoices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "orders"."notifications" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "orders"."notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" text NOT NULL,
	"order_id" text NOT NULL,
	"event" text NOT NULL,
	"address" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "orders"."notifications" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "orders"."orders" (
	"user_id" text NOT NULL,
	"key" text NOT NULL,
	"id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "orders"."orders_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"status" text NOT NULL,
	"items" jsonb NOT NULL,
	"total" bigint NOT NULL,
	"recipient" text NOT NULL,
	"phone" text,
	"line" text NOT NULL,
	"refund_reason" text,
	CONSTRAINT "orders_user_id_key_pk" PRIMARY KEY("user_id","key"),
	CONSTRAINT "orders_key_unique" UNIQUE("key")
);
--> statement-breakpoint
ALTER TABLE "orders"."orders" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "orders"."products" (
	"sku" text PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	"name" text NOT NULL,
	"words" text[] NOT NULL,
	"price" bigint NOT NULL,
	"stock" integer NOT NULL,
	CONSTRAINT "products_key_unique" UNIQUE("key"),
	CONSTRAINT "stock_not_negative" CHECK (stock >= 0)
);
--> statement-breakpoint
CREATE TABLE "orders"."tickets" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "orders"."tickets_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1001 CACHE 1),
	"user_id" text NOT NULL,
	"order_id" text,
	"subject" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "orders"."tickets" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE INDEX "products_by_words" ON "orders"."products" USING gin ("words");--> statement-breakpoint
CREATE VIEW "orders"."my_account" WITH (security_barrier = true) AS (select "balance" from "orders"."customers" where id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE VIEW "orders"."my_orders" WITH (security_barrier = true) AS (select "key", "id", "position", "status", "items", "total", "recipient", "phone", "line" from "orders"."orders" where user_id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE VIEW "orders"."shelf" AS (select "sku", "key", "name", "words", "price", "stock" from "orders"."products");--> statement-breakpoint
CREATE POLICY "own_rows" ON "orders"."customers" AS PERMISSIVE FOR ALL TO public USING (id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE POLICY "store_loader" ON "orders"."customers" AS PERMISSIVE FOR ALL TO current_user USING (current_setting('skillbus.loading', true) = 'on');--> statement-breakpoint
CREATE POLICY "own_rows" ON "orders"."invoices" AS PERMISSIVE FOR ALL TO public USING (user_id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE POLICY "own_rows" ON "orders"."notifications" AS PERMISSIVE FOR ALL TO public USING (user_id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE POLICY "own_rows" ON "orders"."orders" AS PERMISSIVE FOR ALL TO public USING (user_id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
CREATE POLICY "store_loader" ON "orders"."orders" AS PERMISSIVE FOR ALL TO current_user USING (current_setting('skillbus.loading', true) = 'on');--> statement-breakpoint
CREATE POLICY "own_rows" ON "orders"."tickets" AS PERMISSIVE FOR ALL TO public USING (user_id = nullif(current_setting('skillbus.user_id', true), ''));--> statement-breakpoint
ALTER TABLE "orders"."customers" FORCE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "orders"."orders" FORCE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "orders"."tickets" FORCE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "orders"."invoices" FORCE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "orders"."notifications" FORCE ROW LEVEL SECURITY;
