import { defineDomain } from "@skillbus/skill";
import { cancelTask } from "../skills/cancel_task.ts";
import { createTask } from "../skills/create_task.ts";
import { listTasks } from "../skills/list_tasks.ts";
import { updateTask } from "../skills/update_task.ts";
import { runScheduler } from "./scheduler.ts";

export const tasks = defineDomain({
  name: "tasks",
  migrations: new URL("../migrations", import.meta.url),
  grants: { queries: ["usage on schema tasks", "select on tasks.my_tasks"] },
  skills: [createTask, listTasks, updateTask, cancelTask],
  job: runScheduler,
  tests: new URL("../skills", import.meta.url),
});
