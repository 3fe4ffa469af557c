import type { Reply, ReplyPage } from "@skillbus/protocol";

/**
 * A place in a conversation's replies. The store is the buffer: a cursor holds one page or one live reply, however
 * slowly it is read. The bus only says when to look, so what the bus loses or reorders leaves no gap.
 */
export class ReplyCursor {
  readonly #readPage: (after: number) => Promise<ReplyPage>;
  /** The sequence of the last reply given out. */
  #position: number;
  /** The highest sequence known to exist. */
  #latest = 0;
  #mustLook = true;
  #live: Reply | undefined;
  #wake = () => {};

  constructor(after: number, readPage: (after: number) => Promise<ReplyPage>) {
    this.#position = after;
    this.#readPage = readPage;
  }

  /** A reply passed on the bus. */
  hear(reply: Reply): void {
    if (reply.sequence === undefined || reply.sequence <= this.#latest) return;
    this.#live = reply;
    this.learn(reply.sequence);
  }

  /** The store holds replies up to `latest`. */
  learn(latest: number): void {
    this.#latest = Math.max(this.#latest, latest);
    this.#wake();
  }

  /** The store may hold anything. */
  look(): void {
    this.#mustLook = true;
    this.#wake();
  }

  /** Each reply once, in order. A wake-up that finds nothing new gives an empty batch. */
  async *batches(signal: AbortSignal): AsyncGenerator<Reply[]> {
    const wake = () => this.#wake();
    signal.addEventListener("abort", wake);
    try {
      while (!signal.aborted) {
        if (!this.#isBehind()) {
          await new Promise<void>((resolve) => {
            this.#wake = resolve;
          });
        }
        if (!signal.aborted) yield await this.#advance();
      }
    } finally {
      signal.removeEventListener("abort", wake);
    }
  }

  #isBehind(): boolean {
    return this.#mustLook || this.#latest > this.#position;
  }

  async #advance(): Promise<Reply[]> {
    if (this.#live?.sequence === this.#position + 1) {
      this.#position++;
      return [this.#live];
    }
    if (!this.#isBehind()) return [];
    this.#mustLook = false;
    const { replies, latest, hasMore } = await this.#readPage(this.#position);
    this.#latest = Math.max(this.#latest, latest);
    // Going straight to `latest` steps over replies that retention has removed.
    this.#position = Math.max(this.#position, hasMore ? (replies.at(-1)?.sequence ?? 0) : latest);
    return replies;
  }
}
