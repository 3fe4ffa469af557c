import { type Clock, matchesTime, resolveTime, type TimeMention } from "@skillbus/language";
import { headWords, isFirm, within } from "../utterance.ts";
import type { Sheet } from "./sheet.ts";

/** A skill that has no use for an id or a time that the user gave is less likely to be the one meant. */
export function weighUnusedValues(sheet: Sheet, { sentAt }: Clock): void {
  const { said, spoken, profile, request } = sheet;
  const isRead = profile.card.effect === "read";
  const takes = (...kinds: Parameters<Sheet["slots"]>) => sheet.slots(...kinds).length > 0;
  const gave = (...kinds: Parameters<Sheet["slots"]>) =>
    sheet
      .slots(...kinds)
      .some(({ name }) => spoken.has(name) && (profile.body || request.gaps?.[name]?.reason !== "unclear"));
  if (isRead && profile.body && request.params[profile.body.name] === undefined) sheet.fit *= 0.3;
  if (!takes("id") && said.ids.some((id) => isFirm(id) && sheet.isFree(id))) sheet.fit *= 0.1;
  // A street may be called "Close" or "Order", which says nothing for those skills.
  if (gave("address")) sheet.fit *= 12;
  else if (gave("date-time", "date", "time", "phone", "person")) sheet.fit *= 3;
  if (!isRead && !profile.body && gave("enum")) sheet.fit *= 3;

  const isLater = (time: TimeMention) => {
    const result = resolveTime(time);
    const isToday = matchesTime(time, sentAt) && !time.stated.hour && !time.recurs;
    const isPast = !result.ok && result.problem === "past";
    return !time.attributive && within(time, said.head) && sheet.isFree(time) && !isToday && !isPast;
  };
  const usesTimes = takes("date-time", "date", "time") || [...sheet.entities.values()].some(({ time }) => time);
  if (usesTimes || !said.times.some(isLater)) return;
  if (isRead) {
    const isInQuestion = takes("whole") && headWords(said).some(({ kind }) => kind !== "stop");
    if (!takes("id", "body") && !isInQuestion) sheet.fit *= 0.2;
  } else if (!request.gaps) {
    // "Back up the files tomorrow" must not do so now.
    sheet.fit *= 0.02;
    request.ignoresTime = true;
  }
}
