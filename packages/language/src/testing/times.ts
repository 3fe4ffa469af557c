import { readTimes, resolveTime } from "../index.ts";

/** A Wednesday. */
export const clock = { sentAt: "2031-03-05T10:00:00+08:00", timezone: "Asia/Shanghai" };

const short = (iso) =>
  iso
    .replace(/^2031-/, "")
    .replace(/:00(?=[+-])/, "")
    .replace("+08:00", "")
    .replace("T", " ");

/** A result as one line: "03-06 08:00 FREQ=DAILY", "~03-06 15:00" for a likely reading, or the problem. */
export function summary(result) {
  const at = result.ok ? short(result.at) : result.likely && `~${short(result.likely)}`;
  return at ? [at, result.recurrence].filter(Boolean).join(" ") : result.problem;
}

/** The summary of each time in the text, or "none". */
export function outcome(text, { base, ...overrides } = {}) {
  const mentions = readTimes(text, { ...clock, ...overrides });
  return mentions.map((mention) => summary(resolveTime(mention, { base }))).join("; ") || "none";
}

/** Rows of "text => expected", one a line. */
export const table = (rows) =>
  rows
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" => "));
