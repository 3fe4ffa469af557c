import { anyOf, lexicon, pattern, re } from "../text/pattern.ts";
import { needing, type Rule, rule } from "../text/scan.ts";
import type { Piece } from "../time/parts.ts";
import { HOUR_BEFORE, TOMORROW } from "./words.ts";

/** People write EST all year and mean the clocks of New York, so an abbreviation names a place and not an offset. */
const abbreviations = lexicon<Piece>([
  ["e[sd]?t|eastern", { zone: "America/New_York" }],
  ["cdt|ct|central", { zone: "America/Chicago" }],
  ["m[sd]t|mt|mountain", { zone: "America/Denver" }],
  ["p[sd]?t|pacific", { zone: "America/Los_Angeles" }],
  ["zulu", { zone: "UTC" }],
  ["bst", { zone: "Europe/London" }],
  ["ces?t", { zone: "Europe/Paris" }],
  ["ees?t", { zone: "Europe/Athens" }],
  ["msk", { zone: "Europe/Moscow" }],
  ["jst", { zone: "Asia/Tokyo" }],
  ["kst", { zone: "Asia/Seoul" }],
  ["sgt", { zone: "Asia/Singapore" }],
  ["hkt", { zone: "Asia/Hong_Kong" }],
  ["hst", { zone: "Pacific/Honolulu" }],
  ["ae[sd]?t", { zone: "Australia/Sydney" }],
  ["nz[sd]?t", { zone: "Pacific/Auckland" }],
  ["awst", { zone: "Australia/Perth" }],
  ["ak[sd]t", { zone: "America/Anchorage" }],
  ["sast", { zone: "Africa/Johannesburg" }],
  ["brt", { zone: "America/Sao_Paulo" }],
  ["pkt", { zone: "Asia/Karachi" }],
  ["ict", { zone: "Asia/Bangkok" }],
  ["wib", { zone: "Asia/Jakarta" }],
  ["pht", { zone: "Asia/Manila" }],
  ["myt", { zone: "Asia/Kuala_Lumpur" }],
  // Each is used by places whose clocks differ: CST is China's and Chicago's.
  ["cst|ist|gst|a[sd]t|ac[sd]t|n[sd]t", { unclear: true }],
]);

/** Places that are not the last part of a zone's name. */
const ALIASES: Record<string, string> = {
  "America/New_York": "ny,nyc,boston,miami,washington,dc,atlanta,east coast,eastern,us eastern",
  "America/Chicago": "central,us central,dallas,houston,austin,texas",
  "America/Denver": "mountain",
  "America/Los_Angeles": "la,sf,san francisco,seattle,california,west coast,pacific,us pacific",
  "Pacific/Honolulu": "hawaii",
  "Europe/London": "uk,british,england",
  "Europe/Dublin": "ireland,irish",
  "Europe/Paris": "france,french,central european",
  "Europe/Berlin": "germany,german,munich,frankfurt",
  "Europe/Madrid": "spain",
  "Europe/Rome": "italy",
  "Asia/Shanghai": "beijing,china,chinese,shenzhen,guangzhou",
  "Asia/Hong_Kong": "hk",
  "Asia/Taipei": "taiwan",
  "Asia/Tokyo": "japan",
  "Asia/Seoul": "korea",
  "Asia/Kolkata": "india,indian,delhi,mumbai,bangalore",
  "Pacific/Auckland": "nz,new zealand",
};

let places: Map<string, string> | undefined;

/** Listing the zones is slow, so it waits for the first message that names one. */
function listPlaces(): Map<string, string> {
  const named = new Map<string, string>();
  for (const zone of [...Intl.supportedValuesOf("timeZone"), ...Object.keys(ALIASES)]) {
    const name = zone.toLowerCase();
    const city = name.slice(name.lastIndexOf("/") + 1).replaceAll("_", " ");
    for (const each of [name, city, ...(ALIASES[zone]?.split(",") ?? [])]) named.set(each, zone);
  }
  return named;
}

function zoneOf(place: string): string | undefined {
  places ??= listPlaces();
  return places.get(place.replace(/\s+/g, " "));
}

/** "3pm EST", but not "9am central park" or "2pm CT scan". */
const abbreviated = rule<Piece>(
  re`\b(${abbreviations.source})(?:(?: standard| daylight)? time)?\b(?! (?:park|station|scan|session|bike))`,
  ([, name]) => ({ ...abbreviations.get(name), rank: "follower" }),
);

const NO_PLACE = pattern(
  re`\b${anyOf`to, the, a, about, for, and, on, its, it's, is, that, same, this, next, every, each,
  some, any, what, lunch, dinner, bed, nap, break, tea, log, track, gym, family, study, today, ${TOMORROW}`}\b`,
);
const COMPOUND_AFTER = pattern("^ (?:sheet|card|off)");

/** "London time". An unknown place after an hour makes that hour unclear. */
const placeTime = rule<Piece>(
  re`\b(?:in )?([a-z]{2,14}(?: [a-z]{2,14}){0,2}?)(?: standard| local)? time(?: ?zone)?\b`,
  ([, place = ""], { before, after }) => {
    if (place === "local" || place === "my" || place === "my local") return { rank: "follower" };
    const zone = zoneOf(place);
    if (zone) return { zone };
    const isPlace = HOUR_BEFORE.test(before) && !NO_PLACE.test(place) && !COMPOUND_AFTER.test(after);
    return isPlace ? { unclear: true, rank: "follower" } : undefined;
  },
);

/** "10am Dubai" may say whose clock, or only where. */
const barePlace = rule<Piece>(
  re`\b(?<=(?:\d ?[ap]m|:\d\d) )([a-z]{2,14}(?: [a-z]{2,14})?)(?= ?$|[,.!?]| to\b)`,
  ([, place = ""]) => (zoneOf(place) ? { unclear: true, rank: "follower" } : undefined),
);

const ianaName = rule<Piece>(
  re`\b(?:africa|america|asia|atlantic|australia|europe|indian|pacific)(?:/[a-z_-]{2,24}){1,2}`,
  ([name = ""]) => {
    const zone = zoneOf(name);
    return zone ? { zone } : { unclear: true, rank: "follower" };
  },
);

export const zoneRules: Rule<Piece>[] = [abbreviated, ...needing("time|/", [placeTime, ianaName]), barePlace];
