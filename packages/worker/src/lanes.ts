export interface Waiting {
  /** Must not reject. */
  run(): Promise<void>;
  /** Gives the work back, for this or another copy to take later. */
  handBack(): void;
}

/** Work that would wait longer than this is better off with another copy of the worker. */
const LONGEST_WAIT_MS = 500;

interface Lane {
  running: number;
  line: { work: Waiting; since: number }[];
  /** A moving average of how long a run takes. */
  runMs: number;
}

/**
 * Gives each skill its own limit, and a line of as much work as it can start soon. What does not fit goes back, so a
 * slow skill can neither fill the worker nor keep work from other copies.
 */
export class Lanes {
  readonly #lanes = new Map<string, Lane>();

  enter(skill: string, limit: number, work: Waiting): void {
    const lane = this.#lanes.get(skill) ?? { running: 0, line: [], runMs: LONGEST_WAIT_MS };
    this.#lanes.set(skill, lane);
    if (lane.running < limit) void this.#occupy(lane, work);
    else if (lane.line.length < limit * Math.max(1, LONGEST_WAIT_MS / lane.runMs))
      lane.line.push({ work, since: Date.now() });
    else work.handBack();
  }

  handBackStale(olderThanMs = 2 * LONGEST_WAIT_MS): void {
    const cutoff = Date.now() - olderThanMs;
    for (const lane of this.#lanes.values()) {
      while (lane.line[0] && lane.line[0].since <= cutoff) {
        // Runs that hang never end, so they would never show in the average.
        lane.runMs = LONGEST_WAIT_MS;
        lane.line.shift()?.work.handBack();
      }
    }
  }

  async #occupy(lane: Lane, first: Waiting): Promise<void> {
    lane.running++;
    for (let work: Waiting | undefined = first; work; work = lane.line.shift()?.work) {
      const began = performance.now();
      await work.run();
      lane.runMs += (performance.now() - began - lane.runMs) / 8;
    }
    lane.running--;
  }
}
