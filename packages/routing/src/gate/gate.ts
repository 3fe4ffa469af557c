import type { Sheet } from "../fill/sheet.ts";
import { account } from "./account.ts";
import { isPlainRequest } from "./form.ts";
import { doubtfulValue } from "./values.ts";

/**
 * Every write read from words passes here, whoever chose it, and runs unasked only if the message is accounted for.
 * A value that the rest of the message may change is asked for again, since a confirmation gets a hurried yes.
 * Anything else that is left over has the write confirmed. Gives the reason when it holds the write back.
 */
export function gate(sheet: Sheet): string | undefined {
  if (sheet.profile.card.effect === "read") return undefined;
  const left = account(sheet);
  const param = doubtfulValue(sheet, left);
  if (param) sheet.leaveOpen(param, { reason: "unclear" });

  const objections: [boolean, string][] = [
    [param !== undefined, `other words may change ${param}`],
    [!isPlainRequest(sheet), "it is not plainly a request"],
    [left.secondThoughts.length > 0, "it comes with a condition or a second thought"],
    [left.times.length + left.ids.length > 0 || sheet.request.ignoresTime === true, "a time or an id is unused"],
    [left.words.length > 0, "some words are unexplained"],
  ];
  const reason = objections.find(([applies]) => applies)?.[1];
  if (reason) sheet.doubt();
  return reason;
}
