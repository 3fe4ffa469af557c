import { maskPersonalData, type Span } from "@skillbus/language";
import type { Entity, Source } from "@skillbus/protocol";
import type { Profile } from "../skills/profile.ts";
import type { Slot } from "../skills/slots.ts";
import type { Gap, Request } from "../types.ts";
import { touches, type Utterance, within } from "../utterance.ts";
import type { SpokenTime } from "./times.ts";

const QUOTE_LENGTH = 80;

/** One skill's values as they are read from one utterance, with the words that each has used up. */
export class Sheet {
  readonly profile: Profile;
  readonly said: Utterance;
  readonly request: Request;
  /** The parameter that the user was just asked for, whose value needs no announcing. */
  readonly asked: string | undefined;
  /** These words go on with a request that is under way. */
  readonly resumes: boolean;
  readonly taken: Span[] = [];
  /** Where each value stands, by parameter. */
  readonly places = new Map<string, Span>();
  /** The same for free text alone, which takes whatever words stand there. */
  readonly texts = new Map<string, Span>();
  /** The times that gave values. */
  when: SpokenTime[] = [];
  /** Words that pick a thing by its place or state: "the second", "the shipped one". */
  readonly pointers: Span[] = [];
  /** The parameters that this utterance gave a value, or part of one, for. */
  readonly spoken = new Set<string>();
  /** Where sensitive values stand. */
  readonly secrets: (Span & { param: string })[] = [];
  /** The things that ids stand for, by parameter. */
  readonly entities = new Map<string, Entity>();
  /** Further things named for one parameter, each of which makes a request of its own. */
  further: Entity[] = [];
  /** How much likelier the values make this skill than its words alone did. */
  fit = 1;

  constructor(profile: Profile, said: Utterance, earlier?: Request, asked?: string) {
    const { name: skill, version } = profile.card;
    this.profile = profile;
    this.said = said;
    this.asked = asked;
    this.resumes = earlier !== undefined;
    // What a preview pinned, such as a price, held for the earlier values only.
    const params = Object.entries(earlier?.params ?? {}).filter(
      ([name]) => !profile.card.parameters.properties[name]?.readOnly,
    );
    this.request = { skill, version, params: Object.fromEntries(params), sources: { ...earlier?.sources } };
    if (earlier?.gaps) this.request.gaps = { ...earlier.gaps };
  }

  slots(...kinds: Slot["kind"][]): Slot[] {
    const slots = this.profile.slots.filter(({ kind }) => kinds.includes(kind));
    return slots.sort((one, other) => Number(other.name === this.asked) - Number(one.name === this.asked));
  }

  /** The words themselves, and not memory alone, say which thing is meant. */
  get pointsAtThing(): boolean {
    return this.profile.slots.some(({ name, kind }) => kind === "id" && this.spoken.has(name));
  }

  /** The words give some value besides the thing to act on. */
  get givesValue(): boolean {
    return this.profile.slots.some(({ name, kind }) => kind !== "id" && this.spoken.has(name));
  }

  /** The words that readers understood, as opposed to free text. */
  get typed(): Span[] {
    const texts = [...this.texts.values()];
    return this.taken.filter((span) => !texts.some((text) => within(text, span)));
  }

  /** The skill needs this value, and has none yet. */
  lacks({ name, required }: Slot): boolean {
    return required && this.request.params[name] === undefined;
  }

  isFree(span: Span): boolean {
    return !touches(span, this.taken);
  }

  /** Records a value that the user's words gave. */
  quote(slot: Slot, value: unknown, span: Span, pieces: Span[] = [span]): void {
    const words = this.said.text.slice(span.start, span.end);
    const quote = slot.schema.sensitive ? placeholder(slot.name) : maskPersonalData(words).slice(0, QUOTE_LENGTH);
    this.set(slot.name, value, { from: "words", quote: quote.toWellFormed() });
    this.spoken.add(slot.name);
    this.taken.push(...pieces);
    if (slot.kind !== "rrule" && slot.kind !== "timezone") this.places.set(slot.name, span);
    if (slot.kind === "body" || slot.kind === "text") this.texts.set(slot.name, span);
    if (slot.schema.sensitive) this.secrets.push({ start: span.start, end: span.end, param: slot.name });
  }

  set(name: string, value: unknown, source: Source): void {
    this.request.params[name] = value;
    this.request.sources[name] = source;
    delete this.request.gaps?.[name];
  }

  /** Records that the user spoke of a value without settling it. An earlier value no longer stands. */
  leaveOpen(name: string, gap: Gap): void {
    delete this.request.params[name];
    delete this.request.sources[name];
    this.request.gaps = { ...this.request.gaps, [name]: gap };
  }

  doubt(): void {
    if (this.profile.card.effect !== "read") this.request.doubtful = true;
  }
}

export const placeholder = (param: string) => `[${param.toUpperCase()}]`;
