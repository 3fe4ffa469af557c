export { firingsAfter, inZone, nextFiring, type Schedule } from "./firings.ts";
export {
  isShorterThanADay,
  parseRule,
  type Rule,
  type RuleChanges,
  RuleError,
  tidyRule,
  WEEKDAYS,
  withParts,
} from "./rule.ts";
export {
  describeTasks,
  describeWhen,
  rememberTasks,
  TASKS_IN_A_LIST,
  Task,
  TaskAction,
  TaskList,
  TaskStatus,
  toTask,
  toTaskList,
} from "./task.ts";
