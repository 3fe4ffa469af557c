import type { TimeGrammar } from "./grammar.ts";
import type { Group } from "./group.ts";
import { namesDay, type Parts } from "./parts.ts";

/** An hour alone is the next to come, as is a weekday or a date alone. A recurrence runs all year. */
function assumesDay(parts: Parts): boolean {
  const { weekdays, dates, ...rest } = parts;
  return parts.repeat !== undefined || (parts.hour !== undefined && !namesDay(rest) && !parts.offset);
}

/**
 * A time that is only partly understood must become a question. So a reading that would assume its days is doubtful
 * when the words that no rule took speak of days: "at 8am on Jo's birthday", "every day except Sunday".
 */
export function doubtAssumedDays(text: string, groups: Group[], grammars: TimeGrammar[]): void {
  const assuming = groups.filter(({ parts }) => assumesDay(parts));
  if (assuming.length === 0) return;

  const isLimited =
    assuming.some(({ parts }) => parts.repeat) && grammars.some(({ exception }) => exception.test(text));
  const unread = marked(text, groups);
  const hasUnreadDay = grammars.some(({ unreadDay }) => unreadDay.test(unread));
  for (const { parts } of isLimited ? groups : hasUnreadDay ? assuming : []) parts.unclear = true;
}

/** The text with a "|" in place of each piece that was read. */
function marked(text: string, groups: Group[]): string {
  const spans = groups.flatMap((group) => group.spans).sort((a, b) => a.start - b.start);
  return [0, ...spans.map(({ end }) => end)].map((from, index) => text.slice(from, spans[index]?.start)).join("|");
}
