import type { Replies } from "../lexicon.ts";
import { AT_END } from "./at-end.ts";

const SOMEONE = "(human|person|agent|representative|rep|operator|manager|supervisor|someone|somebody|staff)( being)?";
const SOME = "((a|an|the|your|real|live|actual|human|support|customer service) ){0,3}";

export const replies: Replies = {
  yes: `y, (ye+s+){1,3}, (ok){2,3}, oki(e|doki)?, yea+h?, (yep+){1,3}, yup+, ya, yah, aye, sure( thing)?, ok(ay|ey)?, k+, alright, all right, fine, correct, right,
    confirm(ed)?( it| that)?, i confirm, affirmative, absolutely, definitely, certainly, of course, exactly, indeed, agreed?,
    i agree, approved?, go ahead( with (it|that))?, go on, go for it, go, (let's |just )?do (it|that|so|both), please do,
    proceed, continue, (that's|that is|it's) (right|correct|fine|it|ok|the one), (sounds|looks) (good|right|fine|great),
    (i'm|i am) (sure|certain|positive), i do, 100%, perfect, great, good, all good, no problem, why not, 👍, ✅, 👌`,
  no: `n, no+, nope, nah+, no way, negative, not (now|yet|today|really|that|that one|anymore|any more), wrong( one)?,
    (that's|that is) (wrong|not it|not right|not what i (meant|want|wanted|asked)), (i'd )?rather not, better not,
    (absolutely|definitely|of course) not, (don't|do not)( do (it|that))?, neither( of (them|those))?,
    none( of (them|those|these))?, i don't think so, 👎, ❌`,
  hedge: `maybe, perhaps, probably, possibly, i (guess|suppose|think)( so)?, (i'm |i am )?(not sure|unsure), hm+, um+, er+m?,
    let me (think|check|see)( about it| first)?, i don't know, dunno, (i )?haven't decided( yet)?, idk, (it )?depends, kind of, sort of, wait,
    hold on, hang on, (one|just a|give me a|wait a) (sec|second|moment|minute), whatever, if you say so, yeah right${AT_END}`,
  giveUp: `never ?mind( that| then)?, nvm, forget (about )?(it|that)( then)?, forget i (asked|said (that|anything)), stop, abort, quit,
    exit, (i|i've|i have)? ?changed my mind, on second thoughts?, leave (it|that)( alone| be| as (it )?is)?, skip (it|that),
    (i'll |let's |just )?keep (it|them|that|the \\w+)( then| after all)?, (don't|do not) (bother|worry( about it)?), no need,
    (it )?doesn't matter, (just )?kidding, jk, disregard( that)?, ignore (that|it|this), scratch that, (maybe )?later,
    nothing, i'm good`,
  callOff: "cancel( (it|that|this|(the|my|that|this) request))?, drop it",
  person: `(talk|speak|chat)(ing)? (to|with) ${SOME}(${SOMEONE}|support|customer (service|support)),
    (transfer|connect|put|pass) me (through |over )?(to|with) ${SOME}(${SOMEONE}|support|customer (service|support)),
    (get|give) me ${SOME}${SOMEONE}, (want|need) ${SOME}(human|agent|representative|operator|real person|person),
    ^${SOME}${SOMEONE}( please| pls| now)?${AT_END}, ^customer (service|support)( please)?${AT_END},
    (${SOMEONE}|anyone|anybody)( \\w+){0,4} (i (can|could)|to) (talk|speak|chat) (to|with), (someone|somebody|anyone|anybody) (real|human),
    (?<!(you|u|this|i'm|i am|not|like|only|just) (a |an )?(real |actual )?)((real|actual|live) (person|people|human|agent)|a human), (talk|speak) (to|with) (anyone|anybody),
    (have|get|can|could) ${SOME}${SOMEONE}( from \\w+( \\w+)?)? (to )?(call|ring|phone|contact) me, (hand|escalate) (me|this|it) (over )?to ${SOME}${SOMEONE}`,
  help: `help( me)?, menu, options, i need help, can you help( me)?, what( else| all)? (can|do) (you|u) (do|help( me)? with|offer)( for me)?,
    what can i (do|ask|say)( here| you)?, how can you help( me)?, what are (you able to do|your (skills|features|capabilities)),
    (who|what) are you, (list|show)( me)? your (skills|features|capabilities), what are my options`,
  greeting: `hi+( there)?, hello+( there)?, hey+( there)?, hiya, yo, howdy, (good )?(morning|afternoon|evening)${AT_END},
    good (morning|afternoon|evening), how are (you|u)( doing)?( today)?, how's it going, what's up, sup,
    (are )?you there, (is )?any(one|body) there`,
  thanks: `(many )?thanks?( (you|u))?( (so|very) much| a lot| a bunch| again)?( for ((the|your) \\w+|\\w+ing( me| it| that)?))?, thx, thnx, ty, tysm, cheers,
    (much )?appreciated?( it)?, cool, nice, awesome, got it, i see, lol, haha+, 🙏, 😊`,
  farewell:
    "(good ?)?bye+, see (you|ya)( later)?, good ?night, (that's|that is) all( for now)?, have a (good|nice) \\w+",
  correction: `no+(?! (longer|need|more)), nope, nah, sorry, oops, whoops, my bad, my mistake, wait, actually, i meant?( to say)?, i said, correction,
    (that's the )?wrong (one|\\w+(?=\\W*[,.]))?, not that( one)?, rather, typo, scratch that, on second thoughts?,
    (?<=^|^(sorry|no|oh|oops|wait|actually)\\W{1,3})not( [^\\s,]{1,24}){1,4}(,| but)(?= \\w)`,
  retraction: `(just |only )?(kidding|joking), jk, never ?mind( that)?, nvm, scratch that, forget (it|that), no+, nah, (don't|do not)( do (it|that))?( yet)?,
    (i'll |let's |(i('ve| have)? )?decided to |i think i'll )?(keep|leave) it( as (it )?is| after all)?, not (yet|now|really|just yet), on second thoughts?`,
  likewise: "(and )?(what|how) about, (and )?(do )?(the )?same( thing)? (for|with), and( also| for)?, also, now",
  proposing:
    "(let's |shall we |we can |just )?(say|do|try|go with|go for), maybe, perhaps, probably, i (guess|think|suppose|reckon)",
  puttingOff: `(i'll|i will|will|let me|let's|i can|gonna) (just )?(do|try|sort|finish|handle|deal|come|get|ask|look|find|leave)( \\w+){0,4} (later|another (time|day)|some other time),
    (maybe )?(another|some other) time${AT_END}, (i'll|i will) (get back to you|(do|handle|sort) it myself), (never ?mind|nvm|forget (about )?it)( then| for now)?${AT_END}`,
};
