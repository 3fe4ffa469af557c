// Plain-text messages over all twenty built-in skills, with the default embedding model and no language model.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/folders.ts";
import { measure } from "./measure.ts";
import { customer, deliveredOrder, pendingOrder } from "./shop.ts";
import { startSkillbus } from "./skillbus.ts";

const IN_FLIGHT = 64;
const CUSTOMERS = 4096;

/** A customer's day, model-written. The numbers vary so that no cache can know a message. */
const days = [
  (n) => [
    "hello there",
    `where has my order ${pendingOrder(n)} got to`,
    `please send ${pendingOrder(n)} to ${n + 1} Orchard Way, Exeter instead`,
    `remind me to pay invoice ${n} tomorrow at 9am`,
    "what's on for tomorrow",
    "push it to 11am",
    "show my reminders",
    "delete that reminder",
    "have you got the folding umbrella in stock",
    `I'd like ${(n % 3) + 1} folding umbrellas`,
    "yes",
    "how much money do I have left",
    `could I get an invoice for ${deliveredOrder(n)}`,
    `I want my money back for ${deliveredOrder(n)}`,
    "yes please",
    "thanks, bye",
  ],
  (n) => [
    "我的订单有哪些",
    `帮我查下${deliveredOrder(n)}到哪了`,
    "退货政策是怎样的",
    `后天下午三点提醒我取第${n}号快递`,
    `我要投诉，${pendingOrder(n)}等了${(n % 9) + 2}天还没发货`,
    `把${pendingOrder(n)}取消掉`,
    "确认",
    "账户里还剩多少钱",
    `关闭订单${deliveredOrder(n)}`,
    "好的",
    "电饭煲还有货吗",
    "谢谢",
  ],
];
const operatorsDay = () => ["how full is the disk", "back up the files", "clean the logs older than 30 days", "yes"];

export async function mixedDay({ seconds }) {
  const [files, logs, backups] = ["files", "logs", "backups"].map((name) => join(scratchFolder(), name));
  for (const folder of [files, logs, backups]) mkdirSync(folder);
  const running = await startSkillbus({
    customers: CUSTOMERS,
    workers: { tasks: 1, orders: 1, queries: 1, ops: 1 },
    env: {
      SKILLBUS_EMBEDDING_MODEL: process.env.SKILLBUS_EMBEDDING_MODEL ?? "",
      SKILLBUS_BACKUP_TARGETS: `files=${files}`,
      SKILLBUS_LOG_TARGETS: `logs=${logs}`,
      SKILLBUS_BACKUP_DIR: backups,
    },
  });

  let [visitors, sent] = [0, 0];
  const lanes = [];
  async function turn(lane) {
    if (!lanes[lane]?.left.length) {
      const n = visitors++;
      const isOperator = n % 50 === 49;
      const user = { ...customer(n % CUSTOMERS), ...(isOperator && { scopes: ["admin"] }) };
      lanes[lane] = { conversation: `day${n}`, user, left: (isOperator ? operatorsDay : days[n % 2])(n % CUSTOMERS) };
    }
    const { conversation, user, left } = lanes[lane];
    await running.send(conversation, { id: `e${sent++}`, user, timezone: "Asia/Shanghai", text: left.shift() });
  }

  try {
    await measure({ inFlight: IN_FLIGHT, seconds: seconds * 2 }, turn);
    const { perSecond, median, p99 } = await measure({ inFlight: IN_FLIGHT, seconds }, turn);
    const [shares] = await running.system.platform.owner.sql`
      select
        100 * avg((why->>'unclear' is not distinct from 'true')::int)::float8 as "% unclear",
        100 * avg((why->>'decidedBy' = 'embedding')::int)::float8 as "% embedded",
        (select count(distinct run->>'skill')::int from skillbus.turns, json_array_elements(runs) run where run->>'status' = 'done') as "skills done"
      from skillbus.turns`;
    return { "a mixed day": { "turns/s": perSecond, "median ms": median, "p99 ms": p99, ...shares } };
  } finally {
    await running.stop();
  }
}
