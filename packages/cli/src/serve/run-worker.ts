import { type Runtime, UsageError } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { describeProblem, loadFolder, startWorker, type Worker, watchFolder } from "@skillbus/worker";
import { builtInNames, loadBuiltIn } from "../built-in.ts";
import { requireFolder } from "../files.ts";
import { runService } from "./run-service.ts";

/** `target` is a built-in domain's name, or a folder of skills. */
export async function runWorker(target: string, builtIn: string[]): Promise<void> {
  const wanted = process.env.SKILLBUS_DOMAIN?.trim();
  const [domain] = await loadBuiltIn([target.toLowerCase()]);
  if (domain) {
    if (wanted && wanted !== domain.name) throw new UsageError(`These settings are for ${wanted}, not ${domain.name}.`);
    return runService(domain.name, (runtime) => start(runtime, domain));
  }

  requireFolder(`Expected ${builtInNames.join(", ")} or a folder of skills`, target);
  // A folder may add skills to a built-in domain, which then comes with it.
  const extended = await loadBuiltIn(builtIn.filter((name) => name === wanted));
  const { domains, problems } = await loadFolder(target, extended);
  const names = domains.map(({ name }) => name);
  const name = wanted || (names.length === 1 ? names[0] : undefined);
  if (!name || !names.includes(name)) {
    const found = `${target} has ${names.length > 0 ? `the domains ${names.join(", ")}` : "no skills"}.`;
    throw new UsageError(
      [...problems.map(describeProblem), `${found} SKILLBUS_DOMAIN must name one of them.`].join("\n"),
    );
  }
  await runService(name, (runtime) => follow(runtime, target, extended, name));
}

async function follow(runtime: Runtime, folder: string, extended: Domain[], name: string) {
  let worker: Worker | undefined;
  const watcher = await watchFolder(folder, extended, runtime.log, async (domains) => {
    const domain = domains.find((found) => found.name === name);
    if (domain && worker) await worker.update(domain);
    else if (domain) worker = await start(runtime, domain);
  });
  return {
    ready: worker?.ready,
    async stop() {
      await watcher.stop();
      await worker?.stop();
    },
  };
}

async function start(runtime: Runtime, domain: Domain): Promise<Worker> {
  const [unbound] = await runtime.database
    .sql`select from pg_roles where rolname = user and (rolsuper or rolbypassrls)`;
  if (unbound) {
    throw new UsageError(
      "DATABASE_URL: this role bypasses row security, so one user could see another's rows. " +
        `Use the one in worker-${domain.name}.env, which \`skillbus setup\` writes.`,
    );
  }
  return startWorker(runtime, domain);
}
