import { Temporal } from "temporal-polyfill";
import { DAY, dayOfWall, formatSeconds, formatWall } from "./calendar.ts";

/** Instants are in epoch seconds. */
export function parseInstant(iso: string): number {
  const milliseconds = Date.parse(iso);
  if (Number.isNaN(milliseconds)) throw new RangeError("A time must be ISO 8601 with an offset.");
  return Math.floor(milliseconds / 1000);
}

const exactOffset = (instant: number, zone: string): number =>
  Temporal.Instant.fromEpochMilliseconds(instant * 1000).toZonedDateTimeISO(zone).offsetNanoseconds / 1e9;

const MAX_CACHED = 4096;
const midnightOffsets = new Map<string, number>();

function midnightOffset(day: number, zone: string): number {
  const key = `${zone} ${day}`;
  let offset = midnightOffsets.get(key);
  if (offset === undefined) {
    if (midnightOffsets.size >= MAX_CACHED) midnightOffsets.clear();
    offset = exactOffset(day * DAY, zone);
    midnightOffsets.set(key, offset);
  }
  return offset;
}

/** Temporal costs more than the whole reading, so it is asked directly only on a day when the clocks change. */
function offsetAt(instant: number, zone: string): number {
  const day = dayOfWall(instant);
  const offset = midnightOffset(day, zone);
  return offset === midnightOffset(day + 1, zone) ? offset : exactOffset(instant, zone);
}

export const wallAt = (instant: number, zone: string): number => instant + offsetAt(instant, zone);

/** One instant as a rule. A wall time that the clocks skip or repeat gives both neighbours, the customary one first. */
export function instantsAt(wall: number, zone: string): [number, ...number[]] {
  const [early, late] = [wall - offsetAt(wall - DAY, zone), wall - offsetAt(wall + DAY, zone)];
  if (early === late) return [early];
  const [earlyHolds, lateHolds] = [wallAt(early, zone) === wall, wallAt(late, zone) === wall];
  if (earlyHolds === lateHolds) return [early, late];
  return [earlyHolds ? early : late];
}

export function formatInstant(instant: number, zone: string): string {
  // ISO 8601 has no seconds in an offset, which local mean times before 1900 have.
  const offset = Math.round(offsetAt(instant, zone) / 60) * 60;
  return `${formatWall(instant + offset)}${offset < 0 ? "-" : "+"}${formatSeconds(Math.abs(offset)).slice(0, 5)}`;
}

export function isZone(name: string): boolean {
  try {
    exactOffset(0, name);
    return true;
  } catch {
    return false;
  }
}
