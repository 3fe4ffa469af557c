import { fold } from "@skillbus/language";
import type { Outcome } from "@skillbus/protocol";
import { countedIn, onlyCounts } from "../fill/counted.ts";
import { fill } from "../fill/fill.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import { isFirm, type Utterance, within } from "../utterance.ts";
import { isEvident } from "./coverage.ts";
import type { Cue } from "./cue.ts";

/** A number of something that the skill knows is a request for it, whatever the words around it: "two mugs please". */
export async function byCount(contenders: { cue: Cue }[], best: Sheet | undefined, said: Utterance, hearing: Hearing) {
  const cues = contenders.map(({ cue }) => cue);
  const [top] = cues;
  const isClaimed =
    top?.strength === 2 && (top.profile.counts ? top.foreign > 0 && top.named : top.profile.card.effect === "read");
  const sheet = isClaimed ? undefined : await counted(cues, said, hearing);
  // "Order 3 headsets" is for the skill that knows headsets, unless this one does too.
  const isOutdone =
    sheet && best && best.profile !== sheet.profile && isEvident(best) && !(await namesSomething(sheet, hearing));
  return isOutdone ? undefined : sheet;
}

async function counted(cues: Cue[], said: Utterance, hearing: Hearing): Promise<Sheet | undefined> {
  const counting = cues.find(({ profile }) => profile.counts);
  const isOther = cues.some((cue) => cue !== counting && (cue.frame || (cue.named && cue.verb === "agrees")));
  const asks = ["bare", "request", "permission"].includes(said.mood) && said.verbs.every(({ act }) => act === "create");
  if (counting && asks && onlyCounts(said)) {
    const sheet = await fill(counting.profile, said, hearing);
    return sheet.request.sources[counting.profile.body?.name ?? ""]?.from === "result" ? sheet : undefined;
  }
  const thing = counting && !isOther && asks && !said.ids.some(isFirm) && countedIn(said);
  if (!thing) return undefined;
  const sheet = await fill(counting.profile, said, hearing);
  // The number may be a house's.
  if (!sheet.slots("number").some(({ name }) => sheet.spoken.has(name) || sheet.request.gaps?.[name])) return undefined;
  // "Order six mugs" needs no proof, and its refusal is the answer.
  const opener = said.words.findIndex((word) => within(word, said.head) && word.kind !== "stop");
  if (
    counting.named &&
    said.mood === "bare" &&
    said.words[opener]?.start === said.head.start &&
    isIn(counting.profile.nouns, said.words, opener)
  )
    return sheet;
  const outcome = await lookUp(sheet, hearing);
  // A refusal that is not about the thing, such as for its price, has found it.
  const isFound = outcome?.status === "refused" && !outcome.error?.param && !outcome.error?.code.endsWith("not_found");
  if (isFound && said.mood === "request" && cues.every((cue) => cue === counting || !cue.named)) return sheet;
  const shown = fold(shows(outcome, sheet) ? (outcome?.text ?? "") : "");
  // A look-up forgives a stray word, but "two mugs missing" asks for none.
  const isExact = said.words.every((word) => !within(word, thing) || shown.includes(word.stem));
  return isExact ? sheet : undefined;
}

/**
 * Whether the free text names something that exists, such as a product. "Get me two mugs" and "get me a taxi" look
 * alike, and only the skill's own look-up can tell them apart. Nothing is changed.
 */
export const namesSomething = async (sheet: Sheet, hearing: Hearing) => shows(await lookUp(sheet, hearing), sheet);

const shows = (outcome: Outcome | undefined, { profile }: Sheet) =>
  outcome !== undefined &&
  (outcome.entities.length > 0 || (outcome.status === "done" && profile.card.effect !== "read"));

async function lookUp({ profile, request, spoken }: Sheet, hearing: Hearing): Promise<Outcome | undefined> {
  const { card, body, slots } = profile;
  const isComplete = slots.every(({ name, required }) => !required || request.params[name] !== undefined);
  const isOffered = hearing.around.offers.find(card.name)?.standing === "offered";
  if (card.effect === "write" || !body || spoken.size === 0 || !isComplete || !isOffered) return undefined;
  const call = { skill: card.name, version: card.version, domain: card.domain, params: request.params };
  return hearing.around.look(call, { preview: card.effect !== "read", locale: hearing.locale });
}
