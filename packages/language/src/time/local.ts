import { formatWall } from "./calendar.ts";
import { frameOf } from "./frame.ts";
import type { Clock, TimeMention } from "./parts.ts";
import { readTimes } from "./read.ts";
import { readingsOf } from "./readings.ts";
import { resolveClock, resolveDate } from "./resolve.ts";
import { wallAt } from "./zone.ts";

type Format = "date" | "datetime" | "time";

function readingsAs(mention: TimeMention, format: Format): string[] {
  if (format === "datetime") {
    const frame = frameOf(mention);
    const readings = readingsOf(mention.parts, frame);
    if (typeof readings === "string") return [];
    return readings.flatMap(({ instants }) => instants.map((at) => formatWall(wallAt(at, frame.zone))));
  }
  const result = format === "date" ? resolveDate(mention) : resolveClock(mention);
  if (!result.ok) return result.options;
  return ["date" in result ? result.date : result.time];
}

/** Every reading, local and with no zone, of the first time in the text that has one in this format. */
export function timeReadings(text: string, clock: Clock, format: Format): string[] {
  const mentions = readTimes(text, clock).sort((a, b) => Number(a.attributive) - Number(b.attributive));
  return mentions.map((mention) => readingsAs(mention, format)).find((readings) => readings.length > 0) ?? [];
}
