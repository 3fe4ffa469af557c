import { type Command, InvalidArgumentError, Option } from "commander";
import { builtInNames } from "./built-in.ts";

export function commaList(text: string): string[] {
  return text.split(/[\s,，]+/).filter(Boolean);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = text.normalize("NFKC").trim();
    if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function builtInOption(): Option {
  return new Option("--built-in <domains>", 'the built-in domains to include, or "none"')
    .default(builtInNames, builtInNames.join(","))
    .argParser((text) => {
      const names = commaList(text.toLowerCase()).filter((name) => name !== "none");
      if (names.every((name) => builtInNames.includes(name))) return names;
      throw new InvalidArgumentError(`Expected "none", or some of ${builtInNames.join(",")}.`);
    });
}

export function configOption(): Option {
  return new Option("--config <folder>", "where the secret, the env files and the NATS users are kept")
    .env("SKILLBUS_CONFIG")
    .default("skillbus-config");
}

/** For commands that call a gateway. The key is not an option, because a command line shows in the process list. */
export function withGatewayOptions(command: Command, keyName: string): Command {
  return command
    .option("--url <url>", "the gateway (default: SKILLBUS_URL, or http://127.0.0.1:8080)")
    .option("--settings <file>", `an env file that holds SKILLBUS_URL and ${keyName}`)
    .addHelpText(
      "afterAll",
      `\nThe key is read from ${keyName}. With no key and no URL, it uses this folder's \`dev\`.`,
    );
}

/** For commands that act as an app, on behalf of one user. */
export function withUserOptions(command: Command): Command {
  return withGatewayOptions(command, "SKILLBUS_APP_KEY")
    .addOption(new Option("--user <id>", "the user to act for; without one, a guest").env("SKILLBUS_USER"))
    .option("--verified", "vouch that the user is verified")
    .option("--scopes <list>", "the user's scopes, with commas between them", commaList)
    .option("--timezone <zone>", "the user's IANA time zone (default: this machine's)")
    .option("--conversation <id>", "the conversation to use (default: one for each user)");
}
