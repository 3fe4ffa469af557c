import type { Links } from "../lexicon.ts";
import { AT_END } from "./at-end.ts";

export const links: Links = {
  and: `(?<!go ahead )and, &, (?<= )\\+(?= [a-z]), plus, but, so, (?<=[a-z] )n(?= [a-z])`,
  andThen: `(and )?then, (and )?after that, (and )?afterwards, and also, oh and, as well as, (and )?while you're at it,
    (?<= )(?<!\\b(i|i'd|we|you|u|can|could|please|pls|is|are|it|to|should|will) )also(?= \\w)`,
  adding: `and, also, then, plus, &, \\+, n`,
  listing: "and, &, \\+",
  but: "but",
  only: "just, i meant?",
  not: "not, instead of, rather than, except( for)?, but not, other than, from, (?<=(all|everything) )but",
  from: "from",
  contrast: "(?<=\\S,? )not(?= \\S)",
  instead: `instead${AT_END}`,
  asWell: `(too|as well)${AT_END}`,
  becomes: "to( be)?, is( now)?, ^(it|that)'s, (should|shud|shd|must|needs to) (be|say|read), as, into, :, =",
  about: "to, for, about, of, that, on, regarding, re, saying, called, named, titled, because, :",
  answering: "((it|that)('s| is) )?(to|about)",
  aside: "me, (it|this|that)(?=\\s*[:,])",
  belonging: "of, on, for",
  leadsToId: "(for|on|of) (the |my )?([a-z]+ )?$",
  dangling: "(?<= )(and|with)$",
  reason: "because( of)?, cause, cuz, coz, bc, since, due to, reason( is)?",
  having: `(i|we)('ve| have)? (have|got|'ve got)( (a|an|my|to))?, (i|we) (need|have|want) to, (i )?(gotta|must), need to,
    there's (a|an), there is (a|an), (i'm|i am) (going|supposed) to`,
  whether: "if, whether",
  whose: `(my|our|the) (\\S+ ){1,3}(at|on)(?= \\d), (my|our) (\\S+ ){0,2}(place|house|home|office|work|address|flat|apartment)(?=\\W),
    my (wife|husband|partner|mum|mom|mother|dad|father|sister|brother|son|daughter|friend|colleague|neighbou?r|roommate|flatmate|boss|assistant)(?=[ ,:])`,
  taking: `x, qty, quantity, (i'll )?(take|have|want|need|get|gimme|give me|buy|order)`,
  measure: "x, more, (units?|box(es)?|packs?|pairs?|pieces?|sets?|tins?|bags?) of, of( (the|those|your))?",
  purpose:
    "for (the|my|our|a|an|me|us|work|home), as (a |an )?(gift|present|spare)s?, to (my|the) (usual|same|default|saved)",
};
