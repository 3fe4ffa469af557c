import { Command } from "commander";
import { commaList, configOption, wholeNumber } from "../options.ts";

const apps = () => import("../apps.ts");
const rate = wholeNumber(0, 1_000_000_000);

const add = new Command("add")
  .description("Register an app, and print its key and its NATS URL once")
  .argument("<name>", "lower-case letters, digits and _")
  .option("--scopes <list>", 'the scopes that it may grant its users; "*" is any', commaList)
  .option("--verify", "let it vouch that a user is verified")
  .option("--user-prefix <text>", "it may speak only for user ids that begin with this")
  .option("--rate <events>", "events a minute; 0 is no limit (default: 60000)", rate)
  .option("--user-rate <events>", "events a minute from each user; 0 is no limit (default: 120)", rate)
  .option("--replace", "give an existing app a new key and these rights")
  .action(async (name, options) => (await apps()).addApp(name, options));

const list = new Command("list")
  .description("List the apps and their rights")
  .action(async (options) => (await apps()).showApps(options));

const revoke = new Command("revoke")
  .description("Shut an app out")
  .argument("<name>")
  .action(async (name, options) => (await apps()).removeApp(name, options));

export const appCommand = new Command("app")
  .description("Add, list or revoke the apps that may send events")
  .addHelpText(
    "after",
    "\nUses the same DATABASE_URL and NATS_URL as setup. For a running dev, pass --config .skillbus.",
  );
for (const command of [add, list, revoke]) {
  appCommand.addCommand(command.addOption(configOption()).option("--json", "print JSON"));
}
