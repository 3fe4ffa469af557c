import { asPhone, endsWithPhrase, readEmails, readPhones, type Span, withoutCourtesy } from "@skillbus/language";
import type { Slot } from "../skills/slots.ts";
import { isFirm } from "../utterance.ts";
import { announcements, type Found } from "./extent.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

export function fillContacts(sheet: Sheet): void {
  const { text, ids, folded } = sheet.said;
  for (const slot of sheet.slots("phone", "email")) {
    const found = (slot.kind === "phone" ? readPhones(text) : readEmails(text)).filter(
      (span) => sheet.isFree(span) && !isRejected(span, folded),
    );
    const bare = slot.kind === "phone" && slot.name === sheet.asked ? asPhone(withoutCourtesy(text)) : undefined;
    const chosen =
      announced(slot, found, sheet) ?? found[0] ?? (bare ? { start: 0, end: text.length, value: bare } : undefined);
    // While an id is being asked for, digits that could be either are the id.
    const isAnswer =
      sheet.slots("id").some(({ name }) => name === sheet.asked) && ids.length === 1 && chosen?.start === 0;
    if (!chosen || isAnswer) continue;
    sheet.quote(slot, chosen.value, chosen);
    if (found.length > 1) sheet.doubt();
  }
}

/** The contact that follows "to" or "is". Once a phone is named, digits there are one, though they look like an id. */
function announced(slot: Slot, found: Found[], sheet: Sheet): Found | undefined {
  const { folded, ids } = sheet.said;
  const isLinked = ({ start }: Span) => endsWithPhrase(folded.slice(0, start), "becomes");
  const isNamed = slot.kind === "phone" && found.length === 0 && announcements(slot, sheet).some(({ sure }) => sure);
  const digits = isNamed ? ids.filter((id) => isFirm(id) && asPhone(id.value)) : [];
  return [...found, ...digits].find(isLinked);
}
