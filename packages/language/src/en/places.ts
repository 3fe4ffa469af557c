import { anyOf, pattern, re } from "../text/pattern.ts";
import type { NameGrammar } from "../values/plausible.ts";

const STREET_WORD = anyOf`street, st, road, rd, avenue, ave, lane, ln, drive, dr, boulevard, blvd, court, ct, place, pl,
  square, sq, terrace, close, crescent, hwy, pkwy, circle, gardens?, row, hill, park, walk, mews, grove, quay, plaza, suite,
  apt, apartment, flat, building, house, cottage, farm, p\.? ?o\.? box, rue, via, calle,
  [a-z]{0,20}(?:way|gate|strasse|straße|weg|laan|straat)`;
const STREET = pattern(re`\b${STREET_WORD}\b`);

const BRITISH = re`[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}`;
const AMERICAN = re`[a-z]{2},? \d{5}`;
const CANADIAN = re`[a-z]\d[a-z] ?\d[a-z]\d`;
const POSTCODE = pattern(re`\b(?:${BRITISH}|${AMERICAN}|${CANADIAN})\b`);

/** Words of talk, which no address starts with and no name holds. */
const TALK = anyOf`i, i'm, im, me, my, you, your, we, it, its, it's, is, are, was, what, what's, whats, where, where's,
  when, why, how, who, which, can, could, would, don't, dont, not, no, nope, yes, yeah, yep, ok, okay, sure, hi, hello, hey,
  thanks, thank, please, pls, wait, hold, stop, cancel, refund, change, remind, show, list, check, send, order, buy, help,
  never, nevermind, forget, actually, sorry, same, this, that, idk, dunno, hmm, um, lol, maybe, later, nothing, none, today,
  tomorrow, tonight, on (?:my|the|its) way`;
const NOT_IN_A_NAME = anyOf`${TALK}, the, to, for, of, and, address, phone, name, number, recipient, balance, status,
  someone, else, good, morning`;
/** "No. 7 Mill Lane" opens with no refusal. */
const OPENS_AS_TALK = pattern(re`^${TALK}\b(?!\.? ?\d{1,5},? [a-z]+ [a-z]+)`);
const HOLDS_TALK = pattern(re`(?<![\p{L}'-])${NOT_IN_A_NAME}(?![\p{L}'-])`, "u");

const UNIT = re`${anyOf`flat, apt, apartment, unit, suite, room, floor, level, building, block, no, p\.? ?o\.? box`}\b`;
const LEAD_IN = pattern(re`^[^\d,]{0,60}\b(?:at|be|is|to|use|its|it's|now|try|address|addy),? (?=\d|${UNIT})`);
const NAMED_HOUSE = re`[^\d,]{1,30},`;
const NUMBER_LAST = re`(?:\S+ ){1,3}\d{1,4}[a-z]?(?:,|$)`;
const OPENS_PLAINLY = pattern(re`^(?:#?\d|${UNIT}|${NAMED_HOUSE}|${NUMBER_LAST})`);
/** Small letters after an address that was typed with capitals, other than those within a name: "Stoke on Trent". */
const SMALL_TAIL = pattern(re`(?<=\p{Lu}[\p{L}\d]{1,30},? )(?!${UNIT})[a-z']{1,20}(?: [a-z']{1,20}){1,12}$`, "u");
const DAY_TAIL = pattern(
  re`,? (?:(?:by|before|on|for) )?(?:today|tomorrow|tonight|(?:this |next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|next week)\W*$`,
  "i",
);
const HOUSE_NUMBER = pattern(re`(?<![\w:])\d{1,5}[a-z]?\b(?!:| ?(?:[ap]m|min|hour|day|week))`);
const NAME_PART = re`\p{L}[\p{L}\p{M}'.-]{0,30}`;
const NAME = pattern(`^${NAME_PART}(?:,? ${NAME_PART}){0,4}$`, "u");

export const englishNames: NameGrammar = {
  addressStart: (text) => LEAD_IN.exec(text)?.[0].length ?? 0,
  addressEnds(text) {
    const tail = SMALL_TAIL.exec(text);
    const ends = tail && !STREET.test(tail[0]) && /\p{Lu}.*\s\p{Lu}/u.test(text) ? [tail.index] : [];
    return [...ends, text.search(DAY_TAIL)];
  },
  isPlainAddress: (text) =>
    OPENS_PLAINLY.test(text) && text.split(",").every((part) => (part.match(/\p{L}{3,}/gu)?.length ?? 0) <= 4),
  isAddress(text) {
    const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
    if (words === 0 || OPENS_AS_TALK.test(text)) return false;
    const numbered = HOUSE_NUMBER.test(text);
    if (STREET.test(text)) return words >= 2 && (numbered || (text.includes(",") && words >= 3));
    if (words < 2) return false;
    // With no word for a street, a leading number may be a house's or a quantity: "2 travel mugs".
    const housed = text.includes(",") || /^\d{2,5}[a-z]? .*[^s]$/.test(text);
    return POSTCODE.test(text) || (numbered && housed && !HOLDS_TALK.test(text));
  },
  isPersonName: (text) => NAME.test(text) && text.length > 1 && !HOLDS_TALK.test(text),
};
