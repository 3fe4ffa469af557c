import { isDeepStrictEqual } from "node:util";
import { hasPhrase, idKey, pastInterjection, readOpening, readOrdinals, readReply } from "@skillbus/language";
import { cueFor } from "../choose/cue.ts";
import { namesSomething } from "../choose/probe.ts";
import type { Part } from "../choose/split.ts";
import { fill } from "../fill/fill.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import type { Profile } from "../skills/profile.ts";
import type { OpenQuestion, Request } from "../types.ts";
import { headWords, loneNumber, touches, type Utterance } from "../utterance.ts";

export interface Amended {
  requests: Request[];
  /** A value was given or changed. */
  changed: boolean;
  /** The message only says the request again: "yes, refund it". */
  restates: boolean;
}

const TALK = ["question", "howTo", "feature", "hypothetical", "story", "negated"];

/** Takes a message as values for a request that is waiting, but only where it plausibly is that. */
export async function amend(
  open: Exclude<OpenQuestion, { kind: "skill" }>,
  text: string,
  parts: Part[],
  hearing: Hearing,
): Promise<Amended | undefined> {
  const whole = hearing.read(text);
  const lead = readOpening(whole.folded, ["correction", "likewise", "yes", "filler", "proposing"]);
  const corrects = lead.found.includes("correction") || hasPhrase(whole.folded, "instead");
  const asked = open.kind === "value" ? open.param : undefined;
  let restates = false;

  for (const [index, earlier] of open.plan.entries()) {
    const profile = hearing.profile(earlier.skill, earlier.version);
    if (!profile || (open.kind === "value" && index !== open.index)) continue;
    const isBodyAsked = asked !== undefined && asked === profile.body?.name;
    const isTextAsked = profile.slots.some(
      ({ name, kind }) => name === asked && /^(body|text|address|person)$/.test(kind),
    );
    // Free text is cut only where a pause sets an opening off from it.
    // "Not the first, the other" needs its opening to say which.
    const opening = hasPhrase(whole.folded, "other") ? 0 : lead.end;
    const start = isTextAsked ? pastInterjection(whole.folded) : opening;
    const isVerbatim =
      (isBodyAsked || profile.slots.some(({ name, kind }) => name === asked && kind === "text")) &&
      !(corrects && start > 0);
    const said = hearing.read(text.slice(start));
    const own = cueFor(profile, said);
    if (
      own.frame &&
      !isBodyAsked &&
      said.words.some(
        ({ start, kind }) =>
          kind === "content" &&
          start >= (own.frame?.start ?? 0) &&
          !said.times.some((time) => touches({ start, end: start + 1 }, time.spans)),
      )
    )
      return undefined;

    const keepsBody =
      !isBodyAsked &&
      !(
        profile.card.effect === "irreversible" &&
        (corrects || own.echo > 0) &&
        own.foreign > 0 &&
        !TALK.includes(said.mood)
      );
    let sheet = await hearing.stage("fill", () =>
      fill(profile, said, hearing, { earlier, keepsBody, ...(asked && { asked }) }),
    );
    if (isRival(parts, profile, sheet, isVerbatim)) continue;
    // "No, the lamp" names another thing, and "no, too dear" names none.
    const swapsBody = open.kind === "confirm" && profile.body && sheet.spoken.has(profile.body.name);
    if (swapsBody && own.echo === 0 && !(await namesSomething(sheet, hearing))) {
      sheet = await fill(profile, said, hearing, { earlier, keepsBody: true });
      if (sheet.spoken.size === 0) continue;
    }
    // After "I found no such thing", "all my reminders" and "tomorrow's agenda" ask to see what there is.
    const isLost = asked !== undefined && earlier.gaps?.[asked]?.reason === "no_match";
    const mayLook = own.verb !== "agrees" && parts.some(namesRead);
    if (isLost && (mayLook || (own.verb !== "agrees" && hasPhrase(said.folded, "all")))) continue;
    const isPicked =
      own.verb === "agrees" || loneNumber(said) !== undefined || said.ids.length + readOrdinals(said.text).length > 0;
    const leftover = unexplained(said, sheet);
    const isTalk =
      TALK.includes(said.mood) &&
      !(
        isVerbatim &&
        (said.mood === "story" || said.mood === "negated" || (!text.includes("?") && said.mood !== "question"))
      );
    const isNegatedOwn = said.mood === "negated" && own.strength > 0 && said.verbs.length > 0;
    if (
      isNegatedOwn ||
      (isTalk && (leftover > 0 || isVerbatim || (said.mood !== "negated" && own.terms > 0 && !said.times.length)))
    )
      continue;

    // "Where is A2?" asks about another thing, and puts it in no request.
    const asksAboutThing =
      said.mood === "question" && sheet.slots("id").some(({ name }) => name !== asked && sheet.spoken.has(name));
    if (asksAboutThing) continue;

    const changed = [...sheet.spoken].some(
      (name) => !isSame(sheet.request.params[name], earlier.params[name]) || name in (sheet.request.gaps ?? {}),
    );
    if (!changed) {
      restates ||=
        leftover === 0 &&
        // "Yes, tomorrow" agrees to nothing that would be done now.
        said.times.every((time) => time.attributive || !sheet.isFree(time) || !(time.stated.day || time.stated.hour)) &&
        !isTalk &&
        own.verb !== "contradicts" &&
        (own.strength > 0 || sheet.spoken.size > 0 || readReply(text).kind === "yes");
      continue;
    }
    // Answering the question settles which skill was meant. Changing what was shown settles nothing.
    if (
      open.kind === "confirm" ||
      (sheet.pointsAtThing && (mayLook || (isLost && !isPicked))) ||
      (!isTextAsked && readReply(text).kind === "hedge" && lead.found.includes("proposing")) ||
      (isVerbatim && open.detours) ||
      (isBodyAsked && start > 0 && corrects) ||
      (earlier.doubtful && !sheet.spoken.has(asked ?? ""))
    )
      sheet.doubt();
    if (earlier.doubtful && Object.keys(earlier.params).length > 0) sheet.doubt();
    return { requests: open.plan.toSpliced(index, 1, ...hearing.adopt(sheet)), changed, restates: false };
  }
  return { requests: open.plan, changed: false, restates };
}

const namesRead = ({ said, cue }: Part) =>
  cue?.profile.card.effect === "read" &&
  cue.named &&
  cue.foreign === 0 &&
  said.ids.length + readOrdinals(said.text).length === 0 &&
  said.times.every(({ stated }) => !stated.hour);

const isSame = (one: unknown, other: unknown) =>
  typeof one === "string" && typeof other === "string" ? idKey(one) === idKey(other) : isDeepStrictEqual(one, other);

/** How many telling words neither gave a value nor belong to the skill or to the thing it acts on. */
function unexplained(said: Utterance, sheet: Sheet): number {
  if (sheet.slots("id").some(({ name }) => sheet.spoken.has(name) && sheet.request.sources[name]?.from !== "words"))
    return 0;
  const words = headWords(said, [...sheet.taken, ...said.verbs]);
  const count = words.filter(
    (word, index) => word.kind === "content" && !isIn(sheet.profile.vocabulary, words, index),
  ).length;
  // A Chinese word is about two characters.
  return /\p{Script=Han}/u.test(said.text) ? Math.ceil(count / 2) : count;
}

/** Whether the message asks for another skill, rather than giving this one a value. */
function isRival(parts: Part[], profile: Profile, sheet: Sheet, isVerbatim: boolean): boolean {
  const givesValue = profile.slots.some(({ name, kind }) => sheet.spoken.has(name) && kind !== "id" && kind !== "body");
  return parts.some(({ said, cue }) => {
    if (!cue || cue.profile.card.name === profile.card.name || said.mood === "negated") return false;
    // A reminder may well be about cancelling something, and a complaint about a late parcel.
    if (isVerbatim)
      return cue.frame !== undefined || (cue.strength === 2 && cue.foreign === 0 && said.mood !== "statement");
    // "Make it three" and "change the address" speak of the waiting request, and of nothing that exists.
    if (cue.profile.act === "change" && givesValue && !sheet.said.ids.some((id) => sheet.isFree(id))) return false;
    // "Let me check... A1" answers the question for an id.
    const givesId = sheet.asked !== undefined && sheet.pointsAtThing && sheet.spoken.has(sheet.asked);
    if (
      givesId &&
      cue.profile.card.effect === "read" &&
      !(cue.named && cue.profile.slots.some(({ kind }) => kind === "id")) &&
      (said.mood !== "question" || said.ids.length === 0) &&
      cue.echo < 2 &&
      !(cue.verb === "agrees" && said.verbs[0]?.start === 0)
    )
      return false;
    const own = cueFor(profile, said);
    const isBare =
      cue.foreign === 0 &&
      cue.verb !== "agrees" &&
      said.mood !== "question" &&
      cue.profile.card.effect === "read" &&
      cue.echo < 2;
    const rank = ({ strength, verb, named, echo }: typeof cue) =>
      strength + Number(verb === "agrees") + Number(named) + echo / 10;
    const isNounOnly =
      cue.verb !== "agrees" &&
      said.mood !== "question" &&
      sheet.spoken.size > 0 &&
      (cue.profile.card.effect === "read" || cue.profile.body !== undefined) &&
      !cue.frame;
    if (isNounOnly || (isBare && sheet.spoken.size > 0)) return false;
    return rank(cue) > rank(own) && (cue.strength === 2 || cue.verb === "agrees" || cue.named);
  });
}
