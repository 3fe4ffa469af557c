import {
  addressIn,
  endsWithPhrase,
  isAddress,
  isHan,
  isPersonName,
  type Span,
  withoutCourtesy,
} from "@skillbus/language";
import type { Slot } from "../skills/slots.ts";
import { MOST, shifted, within } from "../utterance.ts";
import { assign, evidence, isTurnedDown, SIGNS } from "./assign.ts";
import type { Sheet } from "./sheet.ts";
import { unexplainedRuns } from "./unexplained.ts";

/** A name of more characters than this, or of several plain words, may have caught something else. */
const SURE_HAN_LENGTH = 3;

/** Reads short free text, such as a person, a place or a medicine, from the words that nothing else explains. */
export function fillNames(sheet: Sheet): void {
  const slots = sheet.slots("name");
  if (slots.length === 0) return;
  const { said } = sheet;
  const runs = unexplainedRuns(sheet)
    .slice(0, MOST)
    .map((run) => (slots.some(isAddressSlot) ? upToAddress(run, sheet) : run));
  const isAlone = (run: Span, slot: Slot) => {
    const likely = likelyAmong(
      runs.filter((one) => fits(one, slot, sheet)),
      sheet,
    );
    return likely.includes(run) && likely.length <= slots.length;
  };
  const score = (run: Span, slot: Slot) => {
    if (!fits(run, slot, sheet)) return 0;
    const beside = announcing(run, slot, sheet);
    // A name that the skill needs may be the only unexplained thing in the request. Any other must be announced.
    const isWanted = slot.name === sheet.asked || (sheet.lacks(slot) && isAlone(run, slot));
    return beside >= SIGNS.lead || isWanted ? beside + SIGNS.slight : 0;
  };

  for (const [slot, run] of assign(slots, runs, score)) {
    const name = nameAt(run, sheet);
    const isAnswer = slot.name === sheet.asked && said.mood === "bare";
    const mayHoldMore = isHan(name.charAt(0)) ? name.length > SURE_HAN_LENGTH : / [a-z]/.test(name);
    const isSure = announcing(run, slot, sheet) >= SIGNS.lead && within(run, said.head) && !mayHoldMore;
    sheet.quote(slot, name, run);
    if (!isSure && !isAnswer) sheet.doubt();
  }
}

const nameAt = ({ start, end }: Span, { said }: Sheet) => withoutCourtesy(said.text.slice(start, end));

const isAddressSlot = ({ name }: Slot) => name.endsWith("address");

/** Chinese has no space at which an address would end. */
function upToAddress(run: Span, sheet: Sheet): Span {
  const name = nameAt(run, sheet);
  const address = isHan(name.charAt(0)) ? addressIn(name) : undefined;
  return address ? shifted(address, run.start) : run;
}

function announcing(run: Span, slot: Slot, sheet: Sheet): number {
  const isNew = sheet.profile.act === "change" && endsWithPhrase(sheet.said.folded.slice(0, run.start), "becomes");
  return Math.max(evidence(run, slot, sheet), isNew && sheet.slots("name").length === 1 ? SIGNS.lead : 0);
}

function fits(run: Span, slot: Slot, sheet: Sheet): boolean {
  const name = nameAt(run, sheet);
  if (isTurnedDown(run, slot, sheet)) return false;
  // One character is a name only as a surname before its title: 王医生.
  if (name.length <= 1) return evidence(run, slot, sheet) >= SIGNS.unit && isPersonName(`${name}小明`);
  if (isAddressSlot(slot) && slot.name !== sheet.asked) return isAddress(name) || /^[A-Z]/.test(name);
  return slot.schema.format !== "person" || isPersonName(name);
}

/** What could be a name with nothing to announce it: words with capitals, or else those in the request itself. */
function likelyAmong(all: Span[], sheet: Sheet): Span[] {
  const { head } = sheet.said;
  const runs = all.filter((run) => nameAt(run, sheet).length > 1);
  const capitalised = runs.filter((run) => run.start > 0 && /^(\d+ )?[A-Z]/.test(nameAt(run, sheet)));
  const later = runs.filter((run) => run.start > head.start && isHan(nameAt(run, sheet).charAt(0)));
  return [capitalised, runs.filter((run) => within(run, head)), later].find((some) => some.length > 0) ?? [];
}
