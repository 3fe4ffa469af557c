import { lexicon, type Rule, re, rule } from "../text/scan.ts";
import type { Piece } from "../time/parts.ts";
import { periods } from "./words.ts";

/** People write EST all year and mean the clocks of New York, so an abbreviation names a place and not an offset. */
const abbreviations = lexicon<Piece>([
  ["e[sd]?t|eastern", { zone: "America/New_York" }],
  ["cdt|ct|central", { zone: "America/Chicago" }],
  ["m[sd]t|mt|mountain", { zone: "America/Denver" }],
  ["p[sd]?t|pacific", { zone: "America/Los_Angeles" }],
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
  // China or Chicago; India, Ireland or Israel.
  ["cst|ist", { unclear: true }],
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
  "Asia/Kolkata": "india,indian,delhi,mumbai,bangalore,kolkata",
  "Pacific/Auckland": "nz,new zealand",
};

let places: Map<string, string> | undefined;

function zoneOf(place: string): string | undefined {
  places ??= new Map([
    ...Intl.supportedValuesOf("timeZone").flatMap((zone): [string, string][] => [
      [zone.toLowerCase(), zone],
      [
        zone
          .slice(zone.lastIndexOf("/") + 1)
          .toLowerCase()
          .replaceAll("_", " "),
        zone,
      ],
    ]),
    ...Object.entries(ALIASES).flatMap(([zone, names]) =>
      names.split(",").map((name): [string, string] => [name, zone]),
    ),
    ["asia/kolkata", "Asia/Kolkata"],
  ]);
  return places.get(place.replace(/\s+/g, " "));
}

const HOUR_BEFORE = new RegExp(re`(?:\d\s?(?:[ap]\.?m\.?)?|noon|clock|${periods.source})\s+\(?$`);
const NO_PLACE =
  /\b(?:to|the|a|about|for|and|on|its|it's|is|that|same|this|next|every|each|some|any|what|lunch|dinner|bed|nap|break|tea|log|track|gym|family|study)\b/;

export const zoneRules: Rule<Piece>[] = [
  rule(
    re`\b(${abbreviations.source})(?:(?: standard| daylight)? time)?\b(?! (?:park|station|scan|session|bike))`,
    ([, name]) => ({
      ...abbreviations.get(name),
      rank: "follower",
    }),
  ),
  rule(
    re`\b([a-z]{2,14}(?: [a-z]{2,14}){0,2}?)(?: standard| local)? time(?: ?zone)?\b`,
    ([, place = ""], { before, after }) => {
      if (place === "local" || place === "my" || place === "my local") return { rank: "follower" };
      const zone = zoneOf(place);
      if (zone) return { zone };
      const unknownPlace = HOUR_BEFORE.test(before) && !NO_PLACE.test(place) && !/^\s+(?:sheet|card|off)/.test(after);
      return unknownPlace && !/^(?:tom|tmr|today)/.test(place) ? { unclear: true, rank: "follower" } : undefined;
    },
  ),
  rule(re`\b(?:africa|america|asia|atlantic|australia|europe|indian|pacific)(?:/[a-z_-]{2,24}){1,2}`, ([name = ""]) => {
    const zone = zoneOf(name);
    return zone ? { zone } : { unclear: true, rank: "follower" };
  }),
];
