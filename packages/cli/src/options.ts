import { InvalidArgumentError, Option } from "commander";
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

/** Not called --env-file, which Node takes for its own. */
export function settingsOption(): Option {
  return new Option("--settings <file>", "an env file from `skillbus setup`; its values win over the environment");
}
