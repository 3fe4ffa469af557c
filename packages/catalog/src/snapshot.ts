import type { Offer, SkillCard, User } from "@skillbus/protocol";
import { type App, hashAppKey, overreach } from "@skillbus/store";
import { type Stage, stageIncludes } from "./stages.ts";

export type BreakerState = "closed" | "open" | "half_open";

export interface SkillVersion {
  /** With reviewed corrections added. */
  card: SkillCard;
  /** This version's own stage; `Skill.off` overrides it. */
  stage: Stage;
  /** `absent`: its domain's workers have been gone for a minute. `retired`: they no longer have it. */
  presence: "served" | "absent" | "retired";
}

export interface Skill {
  name: string;
  off: boolean;
  /** Newest first. */
  versions: SkillVersion[];
}

/** The catalog at one moment. It never changes, so a turn sees one consistent view. */
export class Snapshot {
  readonly skills: ReadonlyMap<string, Skill>;
  readonly #apps: App[];
  /** Only skills that are open or in a run of failures. */
  readonly #breakers: ReadonlyMap<string, BreakerState>;
  readonly #appsByName: Map<string, App>;
  readonly #appsByKey: Map<string, App>;

  constructor(skills: ReadonlyMap<string, Skill>, apps: App[], breakers: ReadonlyMap<string, BreakerState>) {
    this.skills = skills;
    this.#apps = apps;
    this.#breakers = breakers;
    this.#appsByName = new Map(apps.map((app) => [app.name, app]));
    this.#appsByKey = new Map(apps.filter((app) => !app.revoked).map((app) => [app.keyHash, app]));
  }

  withBreakers(breakers: ReadonlyMap<string, BreakerState>): Snapshot {
    return new Snapshot(this.skills, this.#apps, breakers);
  }

  app(name: string): App | undefined {
    return this.#appsByName.get(name);
  }

  /** Whether the app is still registered, and may still vouch for all that it said of this user. */
  vouches(name: string, user: User | undefined): boolean {
    const app = this.app(name);
    return app !== undefined && !app.revoked && !overreach(app, user);
  }

  appByKey(key: string): App | undefined {
    return this.#appsByKey.get(hashAppKey(key));
  }

  breaker(name: string): BreakerState {
    return this.#breakers.get(name) ?? "closed";
  }

  hasFailures(name: string): boolean {
    return this.#breakers.has(name);
  }

  /** How a skill stands for a user: on the newest version whose stage includes them, or on exactly `version`. */
  offer(name: string, userId: string | undefined, version?: string, path: string[] = []): Offer | undefined {
    const skill = this.skills.get(name);
    if (!skill || skill.off) return undefined;
    const chosen = skill.versions.find(({ card, stage, presence }) =>
      version === undefined
        ? presence !== "retired" && stageIncludes(stage, name, userId)
        : card.version === version && stage !== "off" && stage !== "shadow",
    );
    if (!chosen) {
      const card = version === undefined ? this.inShadow(name) : undefined;
      return card && { card, standing: "shadow" };
    }
    const healthy =
      chosen.presence === "served" &&
      this.breaker(name) !== "open" &&
      chosen.card.depends_on.every(
        (other) =>
          path.includes(other) || this.offer(other, userId, undefined, [...path, name])?.standing === "offered",
      );
    return { card: chosen.card, standing: healthy ? "offered" : "unavailable" };
  }

  offers(userId: string | undefined): Offer[] {
    return [...this.skills.keys()].flatMap((name) => this.offer(name, userId) ?? []);
  }

  /** What `GET /v1/skills` lists. Without a user, that is what is live for everyone. */
  advertised(userId?: string): SkillCard[] {
    return this.offers(userId).flatMap(({ card, standing }) => (standing === "offered" ? [card] : []));
  }

  inShadow(name: string): SkillCard | undefined {
    return this.skills.get(name)?.versions.find(({ stage, presence }) => stage === "shadow" && presence === "served")
      ?.card;
  }

  /** One card a skill, for recall to learn from: the newest that anyone is offered, or else the one in shadow. */
  routable(): SkillCard[] {
    return [...this.skills.values()].flatMap(({ name, off, versions }) => {
      if (off) return [];
      const released = versions.find(
        ({ stage, presence }) => presence !== "retired" && stage !== "off" && stage !== "shadow",
      );
      return released?.card ?? this.inShadow(name) ?? [];
    });
  }
}
