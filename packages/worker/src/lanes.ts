export interface Waiting {
  start(): void;
  /** Gives the work back, for this or another copy to take later. */
  handBack(): void;
}

/** Longer than this in line, and work is better off with another copy of the worker. */
const LONGEST_WAIT_MS = 1000;

interface Lane {
  running: number;
  line: { work: Waiting; since: number }[];
}

/**
 * Gives each skill its own limit. A short line keeps a busy skill's slots full. What does not fit goes back, so a
 * slow skill can neither fill the worker nor keep work from other copies.
 */
export class Lanes {
  readonly #lanes = new Map<string, Lane>();

  /** Each `start` must be followed by one `leave`. */
  enter(skill: string, limit: number, work: Waiting): void {
    const lane = this.#lanes.get(skill) ?? { running: 0, line: [] };
    this.#lanes.set(skill, lane);
    if (lane.running < limit) {
      lane.running++;
      work.start();
    } else if (lane.line.length < limit) lane.line.push({ work, since: Date.now() });
    else work.handBack();
  }

  leave(skill: string): void {
    const lane = this.#lanes.get(skill);
    const next = lane?.line.shift();
    if (next) next.work.start();
    else if (lane) lane.running--;
  }

  handBackStale(olderThanMs = LONGEST_WAIT_MS): void {
    const cutoff = Date.now() - olderThanMs;
    for (const { line } of this.#lanes.values()) {
      while (line[0] && line[0].since <= cutoff) line.shift()?.work.handBack();
    }
  }
}
