import { endsWithPhrase, isHan, isPhrase, phraseEnd, type Span, type Verb } from "@skillbus/language";
import { isIn, pastTerm } from "../skills/anchors.ts";
import type { Profile } from "../skills/profile.ts";
import { isFirm, timeSpans, touches, type Utterance, within } from "../utterance.ts";

/** How many words into a request its frame may begin. */
const FRAME_REACH = 40;

/** Where a skill's own words hand over to its free text, as "remind me to" does. */
export interface Frame {
  /** Where the free text begins. */
  start: number;
  /** Nothing but the skill's own words, times and ids come before it. */
  opens: boolean;
  /** It says "me": "remind me" leaves less doubt than "a ticket for". */
  addressed: boolean;
}

export function findFrame(profile: Profile, said: Utterance): Frame | undefined {
  const anchors = profile.body && profile.anchors.get(profile.body.name);
  if (!anchors) return undefined;
  const values = [...timeSpans(said), ...said.ids.filter(isFirm)];
  const words = said.words.filter((word) => word.start >= said.head.start && !touches(word, values));
  const cues = [...anchors.filter(({ tail }) => tail?.length).map(({ cue }) => cue), ...profile.heads];

  for (let index = 0; index < FRAME_REACH && (words[index]?.start ?? said.head.end) < said.head.end; index++) {
    for (const cue of cues) {
      const cueEnd = pastTerm(words, index, cue);
      if (cueEnd === undefined) continue;
      // 提醒一下我 is 提醒我.
      const next = words[cueEnd]?.start ?? 0;
      const meEnd = phraseEnd(said.folded, "me", next);
      const past = Math.max(
        cueEnd,
        words.findIndex(({ end }) => end === meEnd),
      );
      const isNoun = profile.heads.has(cue);
      const tails = anchors.flatMap((anchor) => (anchor.cue === cue && anchor.tail?.length ? [anchor.tail] : []));
      const taught = tails.find((tail) => tail.every((stem, offset) => words[past + offset]?.stem === stem));
      const addressed =
        isPhrase(words[past]?.stem, "me") && (isNoun || tails.some(([first]) => first === words[past]?.stem));
      const own = past + Number(addressed);
      const isParticle = isPhrase(taught?.[own - past], "particle");
      const from = words[isParticle ? own : own - 1]?.end ?? 0;
      // The hour in 三点半的面试 is a part of the text.
      const described = said.times.filter(
        ({ attributive, stated }) => attributive && stated.hour && said.times.length > 1,
      );
      const start = pastLinks(
        from,
        profile,
        said,
        values.filter((value) => !touches(value, described)),
      );
      // "A ticket to Paris" is no request for a ticket, though "a reminder to call" is one for a reminder.
      const isLinked =
        start.linked && (words[past]?.stem !== "to" || anchors.some(({ tail }) => tail?.at(-1) === "to"));
      // "Remind me what I owe" is a question.
      if (!start.linked && phraseEnd(said.folded, "embedded", start.at) > start.at) continue;
      if (!addressed && !taught && !(isNoun && isLinked)) continue;

      const lead = words.slice(0, index + 1);
      const isOwnLead = lead
        .slice(0, -1)
        .every((word, at) => word.kind !== "content" || isIn(profile.before, lead, at) || touches(word, said.verbs));
      const isOwnVerb = (verb: Verb) =>
        verb.act === profile.act || touches(verb, values) || (verb.start >= from && !endsReference(verb, said));
      // "Ping me" and "send me" say many things, and ask for this skill only together with an hour.
      const isTimed = said.times.some(
        (time) => time.stated.hour && !time.attributive && (taught || time.end <= start.at),
      );
      const opens = isOwnLead && said.verbs.every(isOwnVerb) && (isNoun || (addressed && isTimed));
      return { start: start.at, opens, addressed };
    }
  }
  return undefined;
}

/** In 提醒我开会的那个删掉, all before the verb names a thing that exists. */
function endsReference({ act, start }: Verb, { folded }: Utterance): boolean {
  return (act === "remove" || act === "change") && endsWithPhrase(folded.slice(0, start), "referred");
}

/** Steps over "for tomorrow to" and "for order A1:", and stops at the link that the free text follows. */
function pastLinks(from: number, profile: Profile, said: Utterance, values: Span[]) {
  const { folded, words } = said;
  let at = from;
  let linked = false;
  for (;;) {
    const next = at + (folded.slice(at).match(/^[\s,\-–—]*/)?.[0].length ?? 0);
    const index = words.findIndex(({ start }) => start >= next);
    const after = words[index + 1];
    // An id's own noun goes with it: "order A1".
    const named = after && isIn(profile.vocabulary, words, index) && said.ids.find((id) => within(after, id));
    const value = values.find(({ start, end }) => start <= next && next < end) ?? (named || undefined);
    const link = phraseEnd(folded, "about", next);
    // "For me" and "about it:" are no part of the text.
    const aside: number = linked ? phraseEnd(folded, "aside", next) : next;
    if (value || aside > next) [at, linked] = [value?.end ?? aside, false];
    else if (link > next && (!linked || folded[next] === ":" || isHan(folded.charAt(next))))
      [at, linked] = [link, true];
    else
      return {
        at: next,
        linked:
          linked ||
          /[,:\-–—]|^\p{Script=Han} /u.test(folded.slice(isHan(folded.charAt(from - 1)) ? from - 1 : from, next)),
      };
  }
}
