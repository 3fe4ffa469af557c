import { maskPersonalData } from "@skillbus/language";
import type { Entity, Explanation, Locale, Params } from "@skillbus/protocol";
import type { Recall } from "@skillbus/recall";
import type { Trace } from "@skillbus/runtime";
import { placeholder, type Sheet } from "./fill/sheet.ts";
import { isNegated, readChoices } from "./fill/typed.ts";
import { mentioning } from "./memory.ts";
import type { Model } from "./model/open.ts";
import type { Scene } from "./scene.ts";
import { isIn } from "./skills/anchors.ts";
import { type Profile, profileOf } from "./skills/profile.ts";
import type { Slot } from "./skills/slots.ts";
import type { Mention, Request, Surroundings, Turn } from "./types.ts";

export interface Faculties {
  recall: Recall;
  model?: Model | undefined;
}

export const STAGES = ["recall", "choose", "fill", "verify"] as const;
type Stage = (typeof STAGES)[number];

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
  readonly stages = new Set<Stage>();
  readonly #lookups = new Map<string, Promise<Entity[]>>();
  readonly #secrets = new Map<string, string>();

  constructor(turn: Turn, around: Surroundings, locale: Locale, faculties: Faculties) {
    this.turn = turn;
    this.around = around;
    this.locale = locale;
    this.faculties = faculties;
    this.mentions = turn.memory?.mentions ?? [];
  }

  /** The things that a parameter can stand for: from the skill that lists them, or else from memory. */
  candidates(slot: Slot): Promise<Entity[]> {
    const offer = slot.schema.candidates && this.around.offers.find(slot.schema.candidates.skill);
    if (offer?.standing !== "offered" || offer.card.effect !== "read") {
      const known = this.mentions.flatMap(({ entities }) => entities).filter(({ param }) => param === slot.name);
      return Promise.resolve([...new Map(known.map((entity) => [entity.id, entity])).values()]);
    }
    const { name: skill, version, domain } = offer.card;
    const params = { ...slot.schema.candidates?.params };
    const key = JSON.stringify([skill, params]);
    return this.#lookUp(key, { skill, version, domain, params }, slot);
  }

  /** The candidates that a word such as "shipped" in "the shipped one" selects, if the user said one. */
  async narrowed(slot: Slot, sheet: Sheet) {
    const offer = slot.schema.candidates && this.around.offers.find(slot.schema.candidates.skill);
    if (offer?.standing !== "offered" || offer.card.effect !== "read") return undefined;
    const { name: skill, version, domain } = offer.card;
    const { said, profile } = sheet;
    for (const filter of profileOf(offer.card).slots.filter(({ kind }) => kind === "enum")) {
      const span = readChoices(filter, said).find((choice) => {
        const next = said.words.findIndex(({ start }) => start >= choice.end);
        const describes = /^(one|的)$/.test(said.words[next]?.stem ?? "") || isIn(profile.nouns, said.words, next);
        const isRelative = /\b(that|which)('s| is| was| has| got)? (already |been )?$/.test(
          said.folded.slice(0, choice.start),
        );
        return (describes || isRelative) && !isNegated(choice, said.folded) && choice.start !== said.verbs[0]?.start;
      });
      if (!span) continue;
      const params: Params = { ...slot.schema.candidates?.params, [filter.name]: span.value };
      return {
        span,
        pool: await this.#lookUp(JSON.stringify([skill, params]), { skill, version, domain, params }, slot),
      };
    }
    return undefined;
  }

  #lookUp(key: string, call: Parameters<Surroundings["look"]>[0], slot: Slot): Promise<Entity[]> {
    const found =
      this.#lookups.get(key) ?? this.around.look(call, { locale: this.locale }).then(({ entities }) => entities);
    this.#lookups.set(key, found);
    return found.then((entities) => entities.filter(({ param }) => param === slot.name));
  }

  /** Runs one stage of the turn in its own span. */
  stage<T>(name: Stage, work: (trace: Trace) => T | Promise<T>): Promise<T> {
    this.stages.add(name);
    return this.around.trace.within(name, work);
  }

  /** The skills that this user may be told about, pulled ones included. */
  readonly visible = (skill: string) => (this.around.offers.find(skill)?.standing ?? "shadow") !== "shadow";

  profile(skill: string, version?: string): Profile | undefined {
    const offer = this.around.offers.find(skill, version);
    return offer && offer.standing !== "shadow" ? profileOf(offer.card) : undefined;
  }

  isFocusUnsure({ id }: Entity): boolean {
    return this.hasEarlierRequest && this.mention?.entities[0]?.id !== id;
  }

  /** Takes a reading as what the user meant, so that later words can point at its things. Gives its requests. */
  adopt(sheet: Sheet): Request[] {
    const { request, entities, further } = sheet;
    this.hasEarlierRequest = true;
    this.keepSecrets(sheet);
    for (const entity of entities.values()) this.point(request.skill, entity);
    const others = further.map(({ param, id }) => ({ ...request, params: { ...request.params, [param]: id } }));
    return [request, ...others];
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
