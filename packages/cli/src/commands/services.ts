import { Command } from "commander";
import { builtInNames } from "../built-in.ts";
import { builtInOption } from "../options.ts";

function service(name: string, description: string): Command {
  return (
    new Command(name)
      .description(description)
      // Not called --env-file, which Node takes for its own.
      .option("--settings <file>", "an env file from `skillbus setup`; its values win over the environment")
      .addHelpText("after", "\nRun any number of copies. SIGTERM finishes the work in hand, then exits.")
      .addHelpText("after", "SKILLBUS_HEALTH_PORT serves /healthz and /readyz.")
      .hook("preAction", async (command) => {
        const { settings } = command.opts<{ settings?: string }>();
        if (settings) await (await import("../env-file.ts")).loadEnvFile(settings, { override: true });
      })
  );
}

export const routerCommand = service("router", "Run a router, which turns events into intents and replies").action(
  async () => {
    const { runService } = await import("../serve/run-service.ts");
    await runService("router", (await import("@skillbus/router")).startRouter);
  },
);

export const gatewayCommand = service("gateway", "Run a gateway: the HTTP API, MCP and the console").action(
  async () => {
    const { runService } = await import("../serve/run-service.ts");
    await runService("gateway", (await import("@skillbus/gateway")).startGateway);
  },
);

export const workerCommand = service("worker", "Run a worker for one domain")
  .argument("<domain or folder>", `${builtInNames.join(", ")}, or a folder of skills, which is watched`)
  .addOption(builtInOption())
  .action(async (target, { builtIn }) => (await import("../serve/run-worker.ts")).runWorker(target, builtIn));
