import { defineTool, prepared, type Tool, UsageError, z } from "@skillbus/skill";
import { sql } from "drizzle-orm";
import { notifications } from "../src/schema.ts";

const insertNotification = prepared((db) =>
  db.insert(notifications).values({
    userId: sql.placeholder("user_id"),
    orderId: sql.placeholder("order_id"),
    event: sql.placeholder("event"),
    address: sql.placeholder("address"),
  }),
);

const toOutbox = defineTool({
  name: "notify",
  database: true,
  input: z.object({ event: z.string(), user_id: z.string(), order_id: z.string(), address: z.unknown() }),
  run(notification, { write }) {
    write(insertNotification, notification);
    return {};
  },
});

/** Every attempt carries the same Idempotency-Key, by which the receiver can drop repeats. */
const toWebhook = defineTool({
  name: "notify",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the worker fills it in from the environment
  http: { method: "POST", url: "${SKILLBUS_ORDER_WEBHOOK}" },
  idempotent: true,
  timeout: "2s",
});

/** One name for two tools, so a skill need not know where notifications go. */
export function notifyTool(env: Record<string, string | undefined>): Tool {
  const url = env.SKILLBUS_ORDER_WEBHOOK?.trim();
  if (!url) return toOutbox;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return toWebhook;
  throw new UsageError("SKILLBUS_ORDER_WEBHOOK: must be an http or https URL");
}
