import { readOrdinals, type ShortReply } from "@skillbus/language";
import type { Explanation } from "@skillbus/protocol";
import { coverageOf } from "../choose/coverage.ts";
import { cueFor } from "../choose/cue.ts";
import { split } from "../choose/split.ts";
import { fill } from "../fill/fill.ts";
import type { Hearing } from "../hearing.ts";
import type { Profile } from "../skills/profile.ts";
import type { OpenQuestion } from "../types.ts";
import { atPlace, loneNumber, readUtterance, type Utterance } from "../utterance.ts";
import { firstMissing } from "../verify/admit.ts";
import { wording } from "../wording/index.ts";
import { type Move, say } from "./move.ts";

type Open = Extract<OpenQuestion, { kind: "skill" }>;

export function didYouMean(
  open: Open,
  wanted: string | null,
  hearing: Hearing,
): NonNullable<Explanation["correction"]> {
  const card = hearing.profile(open.skills[0] ?? "")?.card;
  const chosen = card ? { skill: card.name, version: card.version } : null;
  return { kind: "did_you_mean", message: open.masked, chosen, wanted };
}

function picked(open: Open, said: Utterance, reply: ShortReply, hearing: Hearing): Profile | undefined {
  if (!["bare", "request", "statement"].includes(said.mood) || reply.kind === "no" || reply.kind === "hedge")
    return undefined;
  const profiles = open.skills.flatMap((skill) => hearing.profile(skill) ?? []);
  const position = readOrdinals(said.text)[0]?.position ?? loneNumber(said);
  if (position && profiles.length > 1) return atPlace(profiles, position);

  const [best, second] = profiles
    .map((profile) => cueFor(profile, said))
    .map((cue) => ({ ...cue, score: cue.strength + cue.familiar + Number(cue.verb === "agrees") - cue.foreign }))
    .sort((one, other) => other.score - one.score);
  if (!best || best.verb === "contradicts") return undefined;
  const agrees =
    reply.kind === "yes" ? reply.rest === "" || best.foreign === 0 : said.ids.length > 0 && best.terms === 0;
  if (!second) return agrees || (best.strength > 0 && best.foreign === 0) ? best.profile : undefined;
  return best.score > Math.max(0, second.score) && best.foreign === 0 ? best.profile : undefined;
}

/** Takes the answer to "did you mean A or B?", and reads the first message again for the skill that was picked. */
export async function pickSkill(
  open: Open,
  text: string,
  reply: ShortReply,
  hearing: Hearing,
): Promise<Move | undefined> {
  const { why, turn, locale } = hearing;
  if (reply.rest === "" && (reply.kind === "no" || reply.kind === "giveUp")) {
    why.correction = didYouMean(open, null, hearing);
    return say("chat", wording[locale].calledOff, "the user wanted none of the skills offered");
  }
  const said = hearing.read(text);
  const named = picked(open, said, reply, hearing);
  const [only, rival] = open.skills;
  const profile =
    named ?? (only && !rival && said.mood === "bare" && reply.kind !== "no" ? hearing.profile(only) : undefined);
  if (!profile) return undefined;

  const first = split(open.text, hearing)[0]?.said;
  const again = readUtterance(first?.text ?? "", { ...turn, sentAt: open.sentAt }, first?.head, first?.denied);
  const earlier = await fill(profile, again, hearing);
  // A value that the skill still lacks is as good as a yes.
  const asked = named ? undefined : firstMissing({ request: earlier.request, card: profile.card });
  const addsValue = !named || said.ids.length + said.times.length > 0;
  const resuming = { earlier: earlier.request, keepsBody: true, ...(asked && { asked }) };
  const sheet = addsValue ? await fill(profile, said, hearing, resuming) : earlier;
  if (!named && (sheet.spoken.size === 0 || coverageOf(sheet).share < 1)) return undefined;
  hearing.keepSecrets(earlier);
  // The user picked the skill, but has not seen a thing that was taken from memory.
  const isUnseen = [...sheet.entities.keys()].some((name) => !sheet.spoken.has(name));
  if (!named || isUnseen || earlier.request.doubtful) sheet.doubt();
  why.correction = didYouMean(open, profile.card.name, hearing);
  return { kind: "plan", requests: hearing.adopt(sheet), reason: "the user picked the skill" };
}
