import type { Runtime } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { startWorker, type Worker } from "@skillbus/worker";
import { allOrFirstError } from "./cleanup.ts";
import type { Platform } from "./platform.ts";

/** One worker a domain, each with its own NATS user and role. */
export class Workers {
  readonly #platform: Platform;
  readonly #running = new Map<string, { domain: Domain; worker: Worker; runtime: Runtime }>();

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** Starts the domains that are new, and hands the others their changes. */
  async serve(domains: Domain[]): Promise<void> {
    await allOrFirstError(
      domains.map(async (domain) => {
        const running = this.#running.get(domain.name);
        if (!running) return this.#start(domain);
        if (running.domain !== domain) await running.worker.update(domain);
        running.domain = domain;
      }),
    );
  }

  async ready(): Promise<void> {
    await Promise.all([...this.#running.values()].map(({ worker }) => worker.ready));
  }

  /** Once the router stops, every worker would warn that its adverts go unanswered. */
  muteWarnings(): void {
    for (const { runtime } of this.#running.values())
      if (runtime.log.isLevelEnabled("warn")) runtime.log.level = "error";
  }

  async stop(): Promise<void> {
    await allOrFirstError(
      [...this.#running.values()].map(({ worker, runtime }) => worker.stop().finally(runtime.close)),
    );
  }

  async #start(domain: Domain): Promise<void> {
    const runtime = await this.#platform.openRuntime({ domain: domain.name });
    try {
      this.#running.set(domain.name, { domain, runtime, worker: await startWorker(runtime, domain) });
    } catch (error) {
      await runtime.close();
      throw error;
    }
  }
}
