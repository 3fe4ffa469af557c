import { DAY, HOUR } from "./calendar.ts";
import type { Parts, Period } from "./parts.ts";

/** The hours that a stated hour may fall in. Past 24 is the night that ends the stated day. */
const ADMITS: Record<Period, [first: number, last: number]> = {
  small_hours: [0, 7],
  morning: [0, 12],
  noon: [10, 15],
  afternoon: [12, 21],
  evening: [16, 28],
  night: [17, 29],
};

/** The hours that a part of the day means by itself. */
const COVERS: Record<Period, [from: number, until: number]> = {
  small_hours: [0, 6],
  morning: [0, 12],
  noon: [11, 14],
  afternoon: [12, 18],
  evening: [17, 24],
  night: [17, 24],
};

export function inPeriod(seconds: number, period: Period): boolean {
  const [from, until] = COVERS[period];
  return seconds >= from * HOUR && seconds < until * HOUR;
}

function hoursOnDial(hour: number, meridiem: Parts["meridiem"]): number[] {
  if (hour > 12 || hour === 0) return meridiem === (hour === 0 ? "pm" : "am") ? [] : [hour];
  if (meridiem === "am") return [hour % 12];
  if (meridiem === "pm") return [(hour % 12) + 12];
  if (meridiem === "24h") return [hour];
  return hour === 12 ? [12, 24] : [hour, hour + 12];
}

/** Each reading of the stated hour, in seconds after the stated day's midnight. None when the words contradict. */
export function hourReadings({ hour, minute = 0, second = 0, meridiem, period }: Parts): number[] {
  if (hour === undefined || hour > 24 || minute > 59 || second > 59) return [];
  // "Tonight at 08:30" pads the hour and still means the evening.
  let hours = hoursOnDial(hour, period && meridiem === "24h" ? undefined : meridiem);
  if (period) {
    const [first, last] = ADMITS[period];
    const shifted = new Set(hours.flatMap((each) => [each - 24, each, each + 24]));
    hours = [...shifted].filter(
      (each) => each >= first && each <= last && !(period === "night" && each === 17 && !meridiem && hour < 12),
    );
  }
  return hours.map((each) => each * HOUR + minute * 60 + second);
}

/** The reading of a bare hour that custom favours. Six, seven and eight are as common in either half of the day. */
export function customaryReading(readings: number[], { hour = 0, leaning }: Parts): number | undefined {
  const [am, pm] = readings;
  if (hour === 12) return readings.find((seconds) => Math.abs(seconds - DAY / 2) < HOUR);
  if (leaning && hour >= 4) return leaning === "am" ? am : pm;
  if (hour <= 5) return pm;
  return hour >= 9 ? am : undefined;
}

const NIGHT_ENDS = 6 * HOUR;
const NEARBY = 4 * HOUR;

/** The readings that suit a move from `base`: nobody moves a daytime task into the night without saying so. */
export function readingsNear(readings: number[], base: number): number[] {
  const awake = readings.filter((seconds) => base < NIGHT_ENDS || seconds % DAY >= NIGHT_ENDS);
  const near = awake.filter((seconds) => Math.abs(seconds - base) <= NEARBY);
  return [near, awake].find((each) => each.length > 0) ?? readings;
}
