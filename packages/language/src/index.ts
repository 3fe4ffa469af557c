export { type Clause, readClauses, readRestarts, withoutCourtesy } from "./speech/clauses.ts";
export { type Act, type Mood, readMood, readVerbs, type Verb } from "./speech/mood.ts";
export {
  endsWithPhrase,
  findPhrases,
  hasPhrase,
  isPhrase,
  type Phrase,
  pastInterjection,
  phraseEnd,
  readOpening,
} from "./speech/phrases.ts";
export { withoutSlip } from "./speech/repair.ts";
export { type ReplyKind, readReply, type ShortReply } from "./speech/reply.ts";
export { isHan, readWords, termsOf, type Word } from "./speech/words.ts";
export { respellChinese } from "./speech/zh/slips.ts";
export { detectLanguage } from "./text/detect.ts";
export { fold } from "./text/fold.ts";
export { overlaps, type Span, without } from "./text/span.ts";
export type { TimeProblem } from "./time/frame.ts";
export { timeReadings } from "./time/local.ts";
export { matchesTime } from "./time/match.ts";
export type { Clock, TimeMention } from "./time/parts.ts";
export { readTimes } from "./time/read.ts";
export { refineTime } from "./time/refine.ts";
export {
  type ClockResult,
  type DateResult,
  resolveClock,
  resolveDate,
  resolveTime,
  type TimeResult,
} from "./time/resolve.ts";
export { addressIn } from "./values/address.ts";
export { readEmails } from "./values/emails.ts";
export { idKey, readIds } from "./values/ids.ts";
export { lengthIn, readLengths, readTimeUnit, type TimeUnit } from "./values/lengths.ts";
export { Masker, maskPersonalData } from "./values/mask.ts";
export { readNumbers, readOrdinals } from "./values/numbers.ts";
export { asPhone, readPhones } from "./values/phones.ts";
export { isAddress, isPersonName } from "./values/plausible.ts";
export { readSwitches } from "./values/switches.ts";
