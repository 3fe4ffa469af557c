import { type Command, Option } from "commander";

export interface ConnectionOptions {
  url: string;
  user?: string;
  verified?: boolean;
  scopes?: string;
  timezone?: string;
  conversation?: string;
}

/** For commands that act as an app. The key is no option, because a command line shows in the process list. */
export function withConnectionOptions(command: Command): Command {
  return command
    .addOption(new Option("--url <url>", "the gateway").env("SKILLBUS_URL").default("http://127.0.0.1:8080"))
    .addOption(new Option("--user <id>", "the user to act for; without one, a guest").env("SKILLBUS_USER"))
    .option("--verified", "vouch that the user is verified")
    .option("--scopes <list>", "the user's scopes, with commas between them")
    .option("--timezone <zone>", "the user's IANA time zone (default: this machine's)")
    .option("--conversation <id>", "the conversation to use (default: one for each user)")
    .addHelpText("after", "\nThe app's key is read from SKILLBUS_APP_KEY.");
}
