import { fill } from "../fill/fill.ts";
import type { Hearing } from "../hearing.ts";
import type { Utterance } from "../utterance.ts";
import { type Choice, request } from "./choice.ts";
import { type Cue, isThin } from "./cue.ts";
import type { Part } from "./split.ts";
import type { Contender } from "./weigh.ts";

/** "Take the freeze off" is for the skill that is named as freezing's opposite, and never for freezing itself. */
export async function reversal(contenders: Contender[], { said }: Part, hearing: Hearing): Promise<Choice | undefined> {
  const undone = contenders.find(
    ({ cue }) => cue.verb === "contradicts" && hearing.profile(`un${cue.profile.card.name}`),
  );
  const profile = undone && undone.cue.familiar > 0 && hearing.profile(`un${undone.cue.profile.card.name}`);
  const mayReverse =
    said.verbs.every(({ act }) => act === "remove") && ["bare", "request", "permission"].includes(said.mood);
  const isClaimed = contenders.some(({ cue }) => cue.verb === "agrees" && (cue.named || cue.profile === profile));
  if (!profile || !mayReverse || isClaimed || undone.candidate.share < 0.1) return undefined;
  const sheet = await fill(profile, said, hearing);
  sheet.doubt();
  return request(sheet, "asks for the opposite of another skill");
}

/** Ends what the negated skill would have made, if the words name one such thing. */
export async function withdrawal(
  top: Contender,
  contenders: Contender[],
  { said }: Part,
  hearing: Hearing,
): Promise<Choice> {
  // The thing's own name may point at another skill, as "buy milk" does.
  const standing = contenders.find(
    ({ cue }) => cue.profile.card.effect === "write" && cue.named && cue.profile.act === "create",
  );
  const { card, act } = (top.cue.profile.counts && standing ? standing : top).cue.profile;
  const ending = contenders.find(({ cue }) => cue.profile.act === "remove" && cue.profile.card.domain === card.domain);
  const isStanding = card.effect === "write" && (act === "create" || act === "remove");
  const sheet = ending && isStanding && (await fill(ending.cue.profile, said, hearing));
  if (!sheet || sheet.entities.size === 0) return { kind: "talk", card, reason: "nothing is asked for (negated)" };
  sheet.doubt();
  return request(sheet, "the user no longer wants something that exists");
}

/** "Unskip my box" and "cancel the freeze" open with a verb that undoes the skill's own. */
export function isReversed({ verb, profile }: Cue, { verbs, words }: Utterance): boolean {
  const opening = words.find(({ kind }) => kind !== "stop")?.start ?? 0;
  return (
    verb === "contradicts" &&
    (!profile.act || (profile.act === "create" && isThin(profile))) &&
    verbs.every(({ act, start }) => act === "remove" && start <= opening)
  );
}
