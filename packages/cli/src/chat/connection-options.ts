import { type Command, Option } from "commander";
import { commaList } from "../options.ts";

export interface ConnectionOptions {
  url?: string;
  settings?: string;
  user?: string;
  verified?: boolean;
  scopes?: string[];
  timezone?: string;
  conversation?: string;
}

/** For commands that act as an app. The key is no option, because a command line shows in the process list. */
export function withConnectionOptions(command: Command): Command {
  return command
    .option("--url <url>", "the gateway (default: SKILLBUS_URL, or http://127.0.0.1:8080)")
    .option("--settings <file>", "an env file that holds SKILLBUS_URL and SKILLBUS_APP_KEY")
    .addOption(new Option("--user <id>", "the user to act for; without one, a guest").env("SKILLBUS_USER"))
    .option("--verified", "vouch that the user is verified")
    .option("--scopes <list>", "the user's scopes, with commas between them", commaList)
    .option("--timezone <zone>", "the user's IANA time zone (default: this machine's)")
    .option("--conversation <id>", "the conversation to use (default: one for each user)")
    .addHelpText(
      "after",
      "\nThe app's key is read from SKILLBUS_APP_KEY. With no key or URL, it uses the `dev` of this folder.",
    );
}
