export interface Waiting {
  /** Must not reject. */
  run(): Promise<void>;
  /** Gives the work back, for this or another copy to take later. */
  handBack(): void;
}

/** A line whose head has waited this long is slow. */
const SLOW_MS = 500;
/** After this long in line, or with no run starting, work may be better off with another copy of the worker. */
const LONGEST_WAIT_MS = 3000;

interface Lane {
  running: number;
  startedAt: number;
  line: { work: Waiting; since: number }[];
}

/**
 * Gives each skill its own limit, and a line for the rest of its work. A slow line may be only as long as the room
 * that the worker has left, so however many skills hang, the others can still get in.
 */
export class Lanes {
  readonly #lanes = new Map<string, Lane>();
  readonly #room: () => number;

  constructor(room: () => number) {
    this.#room = room;
  }

  enter(skill: string, limit: number, work: Waiting): void {
    const lane = this.#lanes.get(skill) ?? { running: 0, startedAt: 0, line: [] };
    this.#lanes.set(skill, lane);
    if (lane.running < limit) {
      void this.#occupy(lane, work);
      return;
    }
    lane.line.push({ work, since: Date.now() });
    this.#trim(lane, LONGEST_WAIT_MS);
  }

  handBackStale(olderThanMs = LONGEST_WAIT_MS): void {
    for (const lane of this.#lanes.values()) this.#trim(lane, olderThanMs);
  }

  #trim({ line, startedAt }: Lane, olderThanMs: number): void {
    const now = Date.now();
    const headHasWaited = (ms: number) => line[0] !== undefined && now - line[0].since >= ms;
    while (headHasWaited(SLOW_MS) && line.length > this.#room()) line.pop()?.work.handBack();
    while (headHasWaited(now - startedAt >= olderThanMs ? 0 : olderThanMs)) line.shift()?.work.handBack();
  }

  async #occupy(lane: Lane, first: Waiting): Promise<void> {
    lane.running++;
    for (let work: Waiting | undefined = first; work; work = lane.line.shift()?.work) {
      lane.startedAt = Date.now();
      await work.run();
    }
    lane.running--;
  }
}
