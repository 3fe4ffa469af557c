import type { SkillCard } from "@skillbus/protocol";
import type { Sheet } from "../fill/sheet.ts";
import { isGoverned, isTakenBack } from "../gate/form.ts";
import { cueFor } from "./cue.ts";

export type Choice = { reason: string } & (
  | { kind: "request"; sheet: Sheet }
  | { kind: "options"; cards: SkillCard[] }
  /** About a skill, without asking for it. */
  | { kind: "talk"; card: SkillCard }
  | { kind: "none" }
);

export const NONE: Choice = { kind: "none", reason: "no skill fits" };

/** A request, unless the words around it make it none. */
export const request = (sheet: Sheet, reason: string): Choice =>
  sheet.profile.card.effect !== "read" && (isGoverned(sheet) || isTakenBack(sheet) || isOnlyDenied(sheet))
    ? { kind: "talk", card: sheet.profile.card, reason: "the act is somebody else's, or is taken back" }
    : { kind: "request", sheet, reason };

/** In "don't withdraw it, I still want the leave" all that points at the skill stands in the denial. */
const isOnlyDenied = ({ said, profile, givesValue }: Sheet) =>
  said.denied.some(({ start }) => start < said.head.start) && !givesValue && cueFor(profile, said).strength === 0;
