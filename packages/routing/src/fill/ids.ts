import { findPhrases, fold, idKey, type Span, withoutCourtesy } from "@skillbus/language";
import type { Entity } from "@skillbus/protocol";
import type { Slot } from "../skills/slots.ts";
import type { Mention } from "../types.ts";
import { type Id, isFirm, MOST, touches, type Utterance } from "../utterance.ts";
import { setAside } from "./aside.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

export const shapeOf = (id: string) => idKey(id).replace(/\d/g, "0");

/** The first spelling of a typed id that the parameter's pattern accepts. */
export function repairId(typed: string, slot: Slot): string | undefined {
  const bare = typed.replace(/^#/, "");
  return [typed, typed.toUpperCase(), bare, bare.toUpperCase(), bare.toLowerCase(), `#${bare.toUpperCase()}`].find(
    slot.fits,
  );
}

/** Fills an id parameter from ids that the user typed. False when they typed none. */
export function fillTypedId(slot: Slot, sheet: Sheet, mentions: Mention[], body: Span | undefined): boolean {
  const { text, folded, ids } = sheet.said;
  const known = mentions.flatMap(({ entities }) => entities);
  const knownAs = (id: string) => known.find((entity) => idKey(entity.id) === idKey(id));
  // A pattern may describe values that look nothing like an id, such as three-letter codes.
  const tokens = slot.schema.pattern
    ? Array.from(folded.matchAll(/#?[a-z0-9](?:[\w.\-/]*[a-z0-9])?/g), ({ index: start, 0: token }) => {
        const value = text.slice(start, start + token.length).normalize("NFKC");
        return { start, end: start + token.length, value, key: idKey(value) };
      }).filter(
        ({ value }) =>
          (/\d/.test(value) || value !== fold(value) || value === withoutCourtesy(text)) && slot.fits(value),
      )
    : [];
  const typed = [...ids, ...tokens.slice(0, MOST).filter((token) => !touches(token, ids))].filter(
    (id) => sheet.isFree(id) && !isRejected(id, folded) && (isFirm(id) || !body || !touches(id, [body])),
  );
  const firm = meant(
    typed.filter((id) => isFirm(id) || knownAs(id.value)),
    sheet.said,
  );
  const found = (firm.length > 0 ? firm : typed).flatMap((id) => {
    const entity = knownAs(id.value);
    const value = entity?.param === slot.name ? entity.id : repairId(id.value, slot);
    return value && (!entity || entity.param === slot.name) ? [{ span: id, entity: entity ?? bare(slot, value) }] : [];
  });

  const [first, ...others] = found;
  if (!first) {
    if (firm.length === 0 || !slot.required || sheet.slots("id").length > 1) return false;
    sheet.fit *= 0.1;
    sheet.leaveOpen(slot.name, { reason: "unclear" });
    return true;
  }
  const isInBody = body !== undefined && touches(first.span, [body]);
  sheet.quote(slot, first.entity.id, first.span, isInBody ? [] : [first.span]);
  sheet.entities.set(slot.name, first.entity);
  if (knownAs(first.entity.id) || slot.schema.pattern) sheet.fit *= 8;

  // A number of another shape, such as a phone or a tax number, is left for the gate.
  const further = others.filter(
    ({ entity: { id } }) =>
      idKey(id) !== idKey(first.entity.id) && (shapeOf(id) === shapeOf(first.entity.id) || knownAs(id)),
  );
  const isEither = further.some(({ span }) => /(\bor|或者?|还是)\s*$/.test(folded.slice(first.span.end, span.start)));
  if (isEither) sheet.leaveOpen(slot.name, { reason: "unclear" });
  else if (further.length > 0 && sheet.slots("id").length === 1) {
    sheet.doubt();
    if (!body) sheet.further = further.map(({ entity }) => entity);
  }
  return true;
}

/** Of several ids, those that the user did not take back or mention only in passing. */
function meant(all: Id[], said: Utterance): Id[] {
  const { folded, head } = said;
  const aside = all.length > 1 ? setAside(said, false) : [];
  const ids = all.some((id) => !touches(id, aside)) ? all.filter((id) => !touches(id, aside)) : all;
  const [first] = ids;
  const retracted = findPhrases(folded, "correction").findLast(({ start }) => first && start >= first.end);
  const since = Math.max(retracted?.end ?? 0, head.start);
  const later = ids.filter(({ start }) => start >= since);
  return later.length > 0 ? later : ids;
}

const bare = ({ name }: Slot, id: string): Entity => ({ param: name, id, label: "", summary: id });
