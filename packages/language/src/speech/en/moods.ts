import type { Moods } from "../lexicon.ts";

const PAST =
  "(\\w{2,20}[^e\\W]ed|got|bought|made|set|put|took|had|was|were|went|sent|gave|did|told|said|paid|saw|forgot)";
const OTHERS =
  "(he|she|they|someone|somebody|people|(my|a|our|the|your) (friend|wife|husband|mom|mum|mother|dad|father|sister|brother|boss|colleague|coworker|co-worker|neighbou?r|son|daughter|kid|roommate|partner|girlfriend|boyfriend|agent|assistant|cousin|aunt|uncle|grandma)s?)";

export const moods: Moods = {
  filler: `hi+( there)?, hello+, hey+( there)?, yo, ok(ay)?, k, alright, right, so, well, um+, uh+, ugh+, hm+, oh+, ah+, and, also, but, then, now,
    just, sorry, oops, wait, hold on, hang on, btw, by the way, actually, first(ly)?, before that, quick(ly)?( question| one)?, anyway,
    one more thing, good (morning|afternoon|evening), excuse me, thanks, thank you, great, cool, if (possible|you can|you could),
    when you (can|get a chance), urgent(ly)?, instead, i meant?, you know what, lastly, finally`,
  asking: `please, pls, plz, kindly, (can|could|would|will) (you|u|ya)( mind)?, (i|we) (really |just |also |still )?(want|need|wish|have)( (you|u))? to(?! (know|ask)),
    (i'd|i would|we'd|we would|would) (really |just |also )?(like|love)( (you|u))? to, (i )?wanna, (want|need) to, i'd rather, help me( to)?, let's, let me, (you|u) (can|may)( now)?,
    go ahead and, do me a favou?r and, (be|make) sure (to|you), (don't|do not) forget to(?= remind), (i'm|i am) (trying|looking) to, i('ve| have)? decided to,
    (i was )?wondering if (you|u) (could|can), any chance (you|u) (could|can), remind me(?= (what|where|which|how (much|many)|when (is|my|the)) )`,
  wanting: `^(i|we) (really |just |also |still |urgently )?(want|need|demand|require), ^(i'd|i would|we'd) (like|love), ^(need|want), ^(give|get) me, ^gimme,
    needs? to be \\w+ed, ^(i'll|i will) (take|have), (please|pls|plz)(?=\\W*$)`,
  courtesy: `please, pls, plz, (many )?thanks?( (you|u))?( (so|very) much| a lot| in advance)?, thx, ty, cheers, for me, asap,
    if (possible|you can|you could), (will|would|can|could) (you|u), ok(ay)?, instead, right (now|away), as well, too, 🙏`,
  negated: `^(don't|do not|never)(?! (let me |you )?forget| (need|want) (?!to |a |an |any |you )), ^no need (to|for), ^(i|we) (really )?(don't|do not|no longer) (want|need|wish|intend|plan)( (you|u))? (to|a|an|any),
    ^(i|we) (didn't|did not|never|won't|will not|wouldn't|would not|would never), ^(i'm|i am|we're) not (asking|trying|looking|going|\\w+ing),
    ^(i'd|i would) (rather|prefer) not, ^not, ^no(?= [a-z])(?! longer), ^(you )?(shouldn't|should not|mustn't|must not|don't (have|need) to),
    (don't|do not|never|not to|not) (\\w+ ){0,1}(cancel|delete|remove|refund|change|move|close|update), (not|never|n't) (be|get) \\w+ed,
    (don't|do not) (want|need) (\\S+ ){1,4}(cancell?ed|refunded|changed|moved|deleted|removed|closed), ^(hold off|avoid), decided (not to|against), ^there's no need`,
  negator: "not, never, nobody, cannot, (do|does|did|ca|wo|would|should|could|must|is|are)n't",
  hypothetical: `^what if, ^\\w+ing .{0,60}(would|could|might), what (happens|would happen|will happen), ^(suppose|supposing|imagine|pretend|hypothetically|theoretically|in theory|say i|let's say),
    ^(if|when|once|after|in case) (i|we|someone), if (i|we) (were to|ever|wanted|decided?), ^(should|would) (i|we), ^do you think, ^(i|we) (might|may|could),
    ^(maybe|perhaps), ^((i'm|i am|i was|i've been) )?(thinking (of|about)|considering|debating|tempted|wondering (if|whether)), ^i wonder, ^i wish,
    ^i (almost|nearly), ^i was (going|about) to, not sure (if|whether), ^(i'll|i will) (probably|maybe), (someday|one day|at some point)(?=\\W*$),
    ^(i'll|i will|i can) \\w+ .{0,40}(myself|later), (just )?(curious|asking|wondering)(?=\\W*$)`,
  condition: "(only )?if, unless, as long as, provided, in case, (but )?(only|not) (when|after|until|before), until",
  feature: `^how (do|does|did) (?!i |we ).{0,60}(work|function), ^how (do|does|would) (you|u|this|the (app|system|bot)), ^how (are|is) .{0,40}(handled|managed|processed|stored|made),
    ^what (is|are|'s) (a|an) , ^what's (a|an) , ^what (does|do) (?!i |we ).{0,60}(mean|do)(?=\\W*$), ^(do|does) (you|u|this|it|the \\w+) (support|handle|allow|have a way),
    ^(explain|describe|define), ^tell me (about )?how, difference between, ^are (you|u) able to \\w+ \\w+s(?=\\W*$), ^is there an? .{0,30}(feature|function|option)`,
  howTo: `^how (do|can|could|would|should|does) (i|we|one), ^how to, ^where (do|can) (i|we) (?!see|find), ^what do i (do|need to do), ^what's the (process|procedure|way),
    (know|learn|ask|understand) how`,
  story: `^(i|we)('ve|'d| have| had)? (already |just |once |finally |recently |accidentally |also ){0,2}${PAST}(?! wondering| hoping|.{0,40}(wrong|mistake|typo)), ^${OTHERS} (\\w+ )?(${PAST}|says|asks|keeps|always|wants|thinks),
    ^(yesterday|last (night|week|month|year|time)|earlier|the other day)\\W+(i|we|you|my), ^(you|u) (already |just )?${PAST}, ^(i|we) (always|usually|often|sometimes|used to|love|hate|like),
    ^(he|she), ^for \\w+ing, ^(my|the|our) \\w+ \\w+s (me|us), ^(glad|i'm glad|good thing)`,
  permission: `^(can|could|may) (i|we), ^is it (still )?(possible|ok|okay|too late), ^would it be possible, ^(am i|are we) (still )?(able|allowed),
    ^(is there )?any (way|chance), ^is there a way, ^possible to`,
  question: `^(what|what's|where|where's|when|when's|which|who|who's|whose|why|how|how's|wat|wheres), ^(is|are|was|were|has|did|does|am|will|would|can|isn't|hasn't|didn't|any|anything),
    ^(do|have) (i|we|you|u|they|my), ^(i )?(want|need|wanted|would like) to (know|ask), ^(tell me|let me know|know) (if|whether|what|when|where|how|why)`,
  statement: `^(i|i'm|i've|i'll|we|we're|we've|my|our|the|it|it's|this|that|that's|these|those|they|they're|he|she|there|there's|you|you're|your|someone|nobody|nothing|everything),
    ^(\\S+ ){1,3}(is|was|are|were|has|hasn't|isn't|arrived|came|got)`,
  anyMore: "any ?more, any longer, no longer, after all",
};
