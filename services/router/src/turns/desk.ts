import { type ChatEvent, subjects } from "@skillbus/protocol";
import { batched, InFlight, pause, repeat } from "@skillbus/runtime";
import { claim } from "../inbox/claim.ts";
import { type Conversation, conversationKey, type HeldTurn, LEASE_MS } from "../inbox/held-turn.ts";
import { extendLeases } from "../inbox/lease.ts";
import type { Router } from "../router.ts";

/** Reading words takes the processor, so past this many at once the intake shares them with the other routers. */
const READING_AT_ONCE = 32;
const CLAIM_AT_ONCE = 128;
const DRAIN_MS = 10_000;

/** A turn's player tells the desk when it has decided, and must stop once the turn is no longer ours. */
export interface Hold {
  aborted: boolean;
  decided(): void;
}

/** Resolves to whether the conversation has another event waiting. */
export type Play = (turn: HeldTurn, hold: Hold) => Promise<boolean>;

interface Place {
  turn: HeldTurn;
  hold: Hold;
  since: number;
  more: boolean;
}

/** The turns that this router holds: it claims them, keeps their leases alive and hands them back. */
export class Desk {
  readonly #router: Router;
  readonly #play: Play;
  readonly #places = new InFlight<string, Place>();
  readonly #reading = new Set<Hold>();

  constructor(router: Router, play: Play) {
    this.#router = router;
    this.#play = play;
  }

  isFull(): boolean {
    return this.#room() <= 0;
  }

  /** For one batch of new events: says of each in turn whether this router has room to start it at once. */
  offer(): (event: ChatEvent) => boolean {
    let room = this.#room();
    let readers = READING_AT_ONCE - this.#reading.size;
    return (event) => (event.invoke !== undefined || readers-- > 0) && room-- > 0;
  }

  take(turn: HeldTurn): void {
    const key = conversationKey(turn);
    const hold = { aborted: false, decided: () => void this.#reading.delete(hold) };
    const place = { turn, hold, since: Date.now(), more: false };
    const stale = this.#places.get(key);
    if (stale && stale.turn.seq === turn.seq) stale.hold.aborted = true;
    this.#places.set(key, place);
    if (turn.event.text !== undefined) this.#reading.add(hold);

    void this.#play(turn, hold)
      .catch((err) => this.#router.log.error({ err, turn: turn.id }, "a turn was left for another try"))
      .then((more) => {
        hold.decided();
        if (this.#places.get(key) === place) this.#places.delete(key);
        if (more || place.more) this.expect(turn);
      });
  }

  /** The conversation has an event waiting behind another. */
  expect({ app, conversation }: Conversation): void {
    const place = this.#places.get(conversationKey({ app, conversation }));
    if (place) place.more = true;
    else this.#claimAmong({ app, conversation }).catch(leaveToSweep);
  }

  /** Asks whichever router NATS picks to look for turns that nobody holds. */
  share(): void {
    this.#wakeAnyRouter().catch(leaveToSweep);
  }

  /** Runs until the router stops and its turns have finished or been handed back. */
  async run(): Promise<void> {
    const { bus, log, stopping } = this.#router;
    const wakes = bus.nats.subscribe(subjects.control("wake"), {
      queue: "routers",
      callback: () => void this.#claimAny().catch(leaveToSweep),
    });
    const drained = new AbortController();
    const renewing = repeat({ what: "renewing leases", everyMs: 1000, signal: drained.signal, log }, () =>
      this.#renew(),
    );
    await repeat({ what: "claiming turns", everyMs: 250, signal: stopping, log }, this.#claimAny);

    wakes.unsubscribe();
    for (const until = Date.now() + DRAIN_MS; this.#places.size > 0 && Date.now() < until; ) await pause(20);
    drained.abort();
    await renewing;
    const left = this.#places.values();
    for (const { hold } of left) hold.aborted = true;
    await extendLeases(
      this.#router.database.sql,
      left.map(({ turn }) => turn),
      0,
    ).catch(leaveToSweep);
  }

  #room(): number {
    const { stopping, settings } = this.#router;
    return stopping.aborted ? 0 : settings.maxTurns - this.#places.size;
  }

  /** Returns how many it took. */
  async #claim(limit: number, among?: Conversation[]): Promise<number> {
    const room = Math.min(limit, this.#room());
    if (room <= 0 || !this.#router.bus.isConnected()) return 0;
    const turns = await claim(this.#router.database.sql, room, among);
    for (const turn of turns) this.take(turn);
    return turns.length;
  }

  readonly #claimAny = batched<void, void>(async () => {
    if ((await this.#claim(CLAIM_AT_ONCE)) === CLAIM_AT_ONCE) this.share();
    return [];
  });

  readonly #claimAmong = batched<Conversation, void>(async (among) => {
    await this.#claim(among.length, among);
    return [];
  });

  readonly #wakeAnyRouter = batched<void, void>(async () => {
    this.#router.bus.nats.publish(subjects.control("wake"));
    return [];
  });

  async #renew(): Promise<void> {
    const { bus, database } = this.#router;
    const slow = this.#places.values().filter(({ since }) => since < Date.now() - 1000);
    // A router that is cut off from NATS lets its turns go to one that is not.
    if (slow.length === 0 || !bus.isConnected()) return;
    const ours = await extendLeases(
      database.sql,
      slow.map(({ turn }) => turn),
      LEASE_MS,
    );
    for (const { turn, hold } of slow) if (!ours.has(turn.seq)) hold.aborted = true;
  }
}

/** These only hasten what the regular sweep does anyway, and the sweep reports an outage. */
function leaveToSweep(): void {}
