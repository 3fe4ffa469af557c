import { fold, hasPhrase, maskPersonalData, withoutSlip } from "@skillbus/language";
import type { Entity, Explanation, Locale, Outcome, Params, SkillCard } from "@skillbus/protocol";
import type { Embedder, Ranking, Recall } from "@skillbus/recall";
import type { Trace } from "@skillbus/runtime";
import { placeholder, type Sheet } from "./fill/sheet.ts";
import { gate } from "./gate/gate.ts";
import { mentioning, shortened } from "./memory.ts";
import type { Model } from "./model/open.ts";
import type { Scene } from "./scene.ts";
import { type Profile, profileOf } from "./skills/profile.ts";
import type { Slot } from "./skills/slots.ts";
import type { Mention, Request, Surroundings, Turn } from "./types.ts";
import { readUtterance, type Utterance } from "./utterance.ts";

export interface Faculties {
  recall: Recall;
  embedder?: Embedder | undefined;
  model?: Model | undefined;
}

export const STAGES = ["recall", "choose", "fill", "verify"] as const;
type Stage = (typeof STAGES)[number];

/** More than the five that are shown, because a verb or an id can lift a skill from further down. */
export const RECALLED = 12;
/** A skill ranked this low is still looked at when the message holds a value that only it could take. */
export const RANKED = 32;
/** After this long the words decide alone. */
export const EMBEDDING_MS = 2000;
const MESSAGE_LENGTH = 500;

/** One turn made in words: what has been looked up and pointed at so far. */
export class Hearing implements Scene {
  readonly turn: Turn;
  readonly around: Surroundings;
  readonly locale: Locale;
  readonly faculties: Faculties;
  readonly why: Explanation = { decidedBy: "dialogue", reason: "", candidates: [], chosen: [], rejections: [] };
  mentions: Mention[];
  /** The last thing that this message pointed at. */
  mention: Mention | undefined;
  /** An earlier request in this message may change what "it" and "the first" mean. */
  hasEarlierRequest = false;
  /** Why the gate held writes back. */
  readonly objections = new Set<string>();
  readonly stages = new Set<Stage>();
  /** Recall has passed over a skill in shadow. */
  hasShadows = false;
  #isRepaired = false;
  readonly #utterances = new Map<string, Utterance>();
  readonly #rankings = new Map<string, Ranking>();
  readonly #lookups = new Map<string, Promise<Outcome>>();
  readonly #secrets = new Map<string, string>();

  constructor(turn: Turn, around: Surroundings, locale: Locale, faculties: Faculties) {
    this.turn = turn;
    this.around = around;
    this.locale = locale;
    this.faculties = faculties;
    this.mentions = turn.memory?.mentions ?? [];
  }

  /** The read skill that lists a parameter's values, if this user is offered it. */
  lister({ schema }: Slot): SkillCard | undefined {
    const offer = schema.candidates && this.around.offers.find(schema.candidates.skill);
    return offer?.standing === "offered" && offer.card.effect === "read" ? offer.card : undefined;
  }

  /** The things that a parameter can stand for: from the skill that lists them, or else from memory. */
  async candidates(slot: Slot, filter?: Params): Promise<Entity[]> {
    const isOwn = ({ param }: Entity) => param === slot.name;
    const card = this.lister(slot);
    if (!card) {
      const known = this.mentions.flatMap(({ entities }) => entities).filter(isOwn);
      return [...new Map(known.map((entity) => [entity.id, entity])).values()];
    }
    const { name: skill, version, domain } = card;
    const call = { skill, version, domain, params: { ...slot.schema.candidates?.params, ...filter } };
    const key = JSON.stringify(call);
    const outcome = this.#lookups.get(key) ?? this.around.look(call, { locale: this.locale });
    this.#lookups.set(key, outcome);
    return (await outcome).entities.filter(isOwn);
  }

  /** Runs one stage of the turn in its own span. */
  stage<T>(name: Stage, work: (trace: Trace) => T | Promise<T>): Promise<T> {
    this.stages.add(name);
    return this.around.trace.within(name, work);
  }

  /** The skills that this user may be told about, pulled ones included. */
  readonly visible = (skill: string) => {
    const standing = this.around.offers.find(skill)?.standing;
    if (standing === "shadow") this.hasShadows = true;
    return standing === "offered" || standing === "unavailable";
  };

  /** The same words are read once, however many stages ask. */
  read(text: string): Utterance {
    const said = this.#utterances.get(text) ?? readUtterance(text, this.turn);
    this.#utterances.set(text, said);
    return said;
  }

  /** The message less any slip that the user corrected within it. The reader of times mends its own. */
  repaired(text: string): string {
    if (!hasPhrase(fold(text), "repair")) return text;
    const repaired = withoutSlip(text, this.read(text).times);
    this.#isRepaired = repaired !== text;
    return repaired;
  }

  /** Ranking is the dearest step of a turn, and several stages want the same one. */
  rankByWords(text: string): Ranking {
    const ranking =
      this.#rankings.get(text) ?? this.faculties.recall.rankByWords(text, { visible: this.visible, limit: RANKED });
    this.#rankings.set(text, ranking);
    return ranking;
  }

  profile(skill: string, version?: string): Profile | undefined {
    const offer = this.around.offers.find(skill, version);
    return offer && offer.standing !== "shadow" ? profileOf(offer.card) : undefined;
  }

  isFocusUnsure({ id }: Entity): boolean {
    return this.hasEarlierRequest && this.mention?.entities[0]?.id !== id;
  }

  /** Takes a reading as what the user meant. Only this turns one into requests, so no write goes round the gate. */
  adopt(sheet: Sheet): Request[] {
    if (this.#isRepaired) sheet.doubt();
    const objection = gate(sheet);
    if (objection) this.objections.add(objection);
    const { request, entities, further } = sheet;
    this.hasEarlierRequest = true;
    this.keepSecrets(sheet);
    for (const entity of entities.values()) this.point(request.skill, entity);
    const about = (entity: Entity | undefined) => {
      const [short] = shortened(entity?.label ? [entity] : []);
      return short && { about: { label: short.label, summary: short.summary } };
    };
    const others = further.map((entity) => ({
      ...request,
      params: { ...request.params, [entity.param]: entity.id },
      ...about(entity),
    }));
    const known = this.mentions
      .flatMap((mention) => mention.entities)
      .find(({ param, id }) => request.params[param] === id);
    return [{ ...request, ...about(known) }, ...others];
  }

  point(skill: string, entity: Entity): void {
    this.mention = { skill, entities: [entity] };
    this.mentions = mentioning(this.mentions, skill, [entity]);
  }

  keepSecrets({ secrets, said }: Sheet): void {
    for (const { start, end, param } of secrets) this.#secrets.set(said.text.slice(start, end).trim(), param);
  }

  /** Text that is safe to store: no personal data, and no value read for a sensitive parameter. */
  masked(text: string): string {
    let safe = text;
    for (const [value, param] of this.#secrets) safe = safe.replaceAll(value, placeholder(param));
    return maskPersonalData(safe).slice(0, MESSAGE_LENGTH).toWellFormed();
  }
}
