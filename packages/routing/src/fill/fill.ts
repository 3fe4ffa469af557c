import {
  endsWithPhrase,
  findPhrases,
  fold,
  hasPhrase,
  idKey,
  phraseEnd,
  readOrdinals,
  withoutCourtesy,
} from "@skillbus/language";
import { missingRight } from "@skillbus/protocol";
import type { Hearing } from "../hearing.ts";
import type { Profile } from "../skills/profile.ts";
import { labelsOf, type Slot } from "../skills/slots.ts";
import type { Request } from "../types.ts";
import { atPlace, loneNumber, type Utterance } from "../utterance.ts";
import { fillAnnounced } from "./announced.ts";
import { fillBody, findBody } from "./body.ts";
import { fillChoices, fillImplied } from "./choices.ts";
import { fillContacts } from "./contacts.ts";
import { onlyCounts } from "./counted.ts";
import { announcements } from "./extent.ts";
import { fillTypedId } from "./ids.ts";
import { fillMeasured, fillNumbers } from "./numbers.ts";
import { refer } from "./refer.ts";
import { periodLength, settlePeriod } from "./several-times.ts";
import { Sheet } from "./sheet.ts";
import { fillNames } from "./short-names.ts";
import { fillSwitches } from "./switches.ts";
import { claimTimes, settleTime } from "./times.ts";
import { weighUnusedValues } from "./unused.ts";

/** A request that is already under way, and the parameter that the user was asked for. */
export interface Resuming {
  earlier: Request;
  asked?: string;
  /** Leaves the free text as it is: these words cannot be it. */
  keepsBody?: boolean;
}

/**
 * Reads one skill's values from an utterance. The surest readers go first, and each uses up its words, so that a
 * house number is no order id and a reminder's time is no part of its title.
 */
export async function fill(profile: Profile, said: Utterance, hearing: Hearing, resuming?: Resuming): Promise<Sheet> {
  const sheet = new Sheet(profile, said, resuming?.earlier, resuming?.asked);
  fillContacts(sheet);
  fillAnnounced(sheet);
  fillMeasured(sheet);
  const period = periodLength(sheet);
  if (period) sheet.taken.push(period);
  sheet.when = claimTimes(sheet, hearing.turn);
  fillNumbers(sheet);
  fillSwitches(sheet);

  const { body } = profile;
  const bodyAt = body && !resuming?.keepsBody ? findBody(sheet) : undefined;
  fillChoices(sheet, bodyAt?.framed ? bodyAt : undefined);
  const unnamed = sheet.slots("id").filter((slot) => !fillTypedId(slot, sheet, hearing.mentions, bodyAt));
  fillNames(sheet);
  if (body && !resuming?.keepsBody && !fillFromMemory(body, bodyAt === undefined || onlyCounts(said), sheet, hearing)) {
    fillBody(body, bodyAt, sheet);
  }
  for (const slot of sheet.slots("whole")) {
    sheet.quote(slot, withoutCourtesy(said.text) || said.text, { start: 0, end: said.text.length }, []);
  }

  if (!missingRight(profile.card, hearing.turn.event.user)) {
    for (const slot of unnamed) {
      await refer(slot, sheet, hearing);
      fillImplied(slot, sheet);
    }
  }
  fillFromContext(sheet, hearing);
  for (const time of sheet.when) {
    const owner = profile.slots.find(({ name }) => name === time.slot.schema.relative_to);
    const id = owner && sheet.request.params[owner.name];
    if (owner && id === undefined) {
      // Until the thing is known, "to 5pm" has no day.
      sheet.leaveOpen(time.slot.name, { reason: "missing", time: time.mention });
      sheet.spoken.add(time.slot.name);
    } else settleTime(time, sheet, owner && (await timeOf(owner, String(id), sheet, hearing)));
  }
  settlePeriod(sheet, period);
  await settleWaitingTimes(sheet, hearing);
  askForNamedValue(sheet);
  weighUnusedValues(sheet, hearing.turn);
  return sheet;
}

async function timeOf(owner: Slot, id: string, sheet: Sheet, hearing: Hearing): Promise<string | undefined> {
  // Memory may be out of date, so the owner of the thing is asked.
  const current = (await hearing.candidates(owner)).find((entity) => idKey(entity.id) === idKey(id));
  return (current ?? sheet.entities.get(owner.name))?.time;
}

async function settleWaitingTimes(sheet: Sheet, hearing: Hearing): Promise<void> {
  for (const slot of sheet.slots("date-time")) {
    const { reason, time } = sheet.request.gaps?.[slot.name] ?? {};
    const owner = sheet.profile.slots.find(({ name }) => name === slot.schema.relative_to);
    const id = owner && sheet.request.params[owner.name];
    if (reason !== "missing" || !time || !owner || id === undefined) continue;
    const here = { start: 0, end: 0, spans: [] };
    settleTime({ slot, mention: time, here }, sheet, await timeOf(owner, String(id), sheet, hearing));
  }
}

/** "Is it in stock?" and "buy the second" point at a thing that an earlier result gave for this parameter. */
function fillFromMemory(slot: Slot, isEmpty: boolean, sheet: Sheet, hearing: Hearing): boolean {
  const offered = sheet.request.gaps?.[slot.name]?.options;
  const shown = offered ?? hearing.mentions.find(({ entities }) => entities[0]?.param === slot.name)?.entities;
  const open = hearing.turn.memory?.open;
  const waiting = open?.kind === "confirm" ? open.plan[0]?.params[slot.name] : undefined;
  // "Is it in stock?", asked before saying yes, is about the thing that waits for the yes.
  if (waiting !== undefined && isEmpty && sheet.profile.card.effect === "read") {
    sheet.set(slot.name, waiting, { from: "result", quote: slot.name });
    return true;
  }
  if (!shown) return false;
  const { text, folded } = sheet.said;
  const position = (offered && loneNumber(sheet.said)) || readOrdinals(text)[0]?.position;
  const isPointed = shown.length === 1 && (isEmpty || findPhrases(folded, "pronoun").at(-1)?.end === folded.length);
  const entity = position ? atPlace(shown, position) : isPointed ? shown[0] : undefined;
  if (!entity) return false;
  sheet.set(slot.name, entity.id, { from: "result", quote: slot.name });
  if (position || hasPhrase(folded, "pronoun")) sheet.spoken.add(slot.name);
  return true;
}

function fillFromContext(sheet: Sheet, { turn }: Hearing): void {
  const { params, gaps } = sheet.request;
  for (const { name } of sheet.profile.slots) {
    const value = turn.event.context?.[name];
    // A gap means that the user spoke of another value, and their own words win.
    const isOpen = params[name] === undefined && (gaps?.[name]?.reason ?? "missing") === "missing";
    if (value !== undefined && isOpen && !sheet.spoken.has(name)) sheet.set(name, value, { from: "context" });
  }
}

/** "Change the phone number" is asked for the phone, and not for the first value that the skill could take. */
function askForNamedValue(sheet: Sheet): void {
  const { needs_one_of: names } = sheet.profile.card;
  const { params, gaps } = sheet.request;
  if (names.some((name) => params[name] !== undefined)) {
    for (const name of names) if (gaps?.[name]?.reason === "missing" && !gaps[name].time) delete gaps[name];
    return;
  }
  if (names.some((name) => gaps?.[name])) return;
  // In "reschedule the budget call" the word is a part of the thing's name.
  const { folded } = sheet.said;
  const label = fold([...sheet.entities.values()].map((entity) => entity.label).join(" "));
  const cues = sheet.profile.slots
    .filter(({ name }) => names.includes(name))
    .flatMap((slot) =>
      announcements(slot, sheet).flatMap(({ cue, sure }) =>
        sure
          ? {
              ...cue,
              name: slot.name,
              isLabel: labelsOf(slot).some((one) => one.includes(folded.slice(cue.start, cue.end))),
            }
          : [],
      ),
    )
    .filter(
      ({ start, end }) =>
        !label.includes(folded.slice(start, end)) &&
        !endsWithPhrase(folded.slice(0, start), "unchanged") &&
        phraseEnd(folded, "unchanged", end) === end,
    );
  const [named] = cues
    .reverse()
    .sort((one, other) => Number(other.isLabel) - Number(one.isLabel) || other.end - one.end);
  if (named) sheet.leaveOpen(named.name, { reason: "missing" });
}
