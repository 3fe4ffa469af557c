import { styleText } from "node:util";
import type { Reply, SkillListing, User } from "@skillbus/client";
import { inLocale } from "@skillbus/protocol";
import { plain } from "../plain-text.ts";

type Style = Parameters<typeof styleText>[0];

const SUGGESTIONS = 4;

const marks: Record<Reply["status"], [string, Style]> = {
  done: ["✔", "green"],
  question: ["?", "cyan"],
  confirm: ["?", "yellow"],
  pending: ["…", "yellow"],
  handoff: ["→", "yellow"],
  refused: ["✘", "red"],
  failed: ["✘", "red"],
  invalid: ["✘", "red"],
  chat: ["•", "cyan"],
  notice: ["◆", "magenta"],
};

export const HELP = `/skills   list what can be done
/details  show or hide each action's parameters and result
/quit     leave (or Ctrl-D)`;

/** Formats what the chat prints. */
export class Screen {
  details = false;
  readonly #colours: boolean;

  constructor(colours: boolean) {
    this.#colours = colours;
  }

  paint(style: Style, text: string): string {
    return this.#colours ? styleText(style, text, { validateStream: false }) : text;
  }

  welcome(user: User | undefined, skills: SkillListing[], suggestions = suggest(skills)): string {
    const who = user ? plain(user.id) : "a guest";
    const count = skills.length === 1 ? "1 skill" : `${skills.length} skills`;
    return [
      `${this.paint("bold", "skillbus")} ${this.paint("dim", `· ${count} · you are ${who} · /help`)}`,
      ...(suggestions.length > 0 ? ["", "Try:"] : []),
      ...suggestions.map((text) => `  ${this.paint("cyan", plain(text))}`),
    ].join("\n");
  }

  reply({ status, text, actions, traceId }: Reply): string {
    const [mark, colour] = marks[status];
    const lines = [`${this.paint(colour, mark)} ${plain(text).replaceAll("\n", "\n  ")}`];
    const notes = actions.map(({ skill, status, params, result, error }) => {
      const headline = [skill, status, error?.code, error?.step && `at ${error.step}`].filter(Boolean).join(" ");
      return this.details ? `${headline} ${JSON.stringify({ params, result })}` : headline;
    });
    if (this.details || status === "failed") notes.push(`trace ${traceId}`);
    return [...lines, ...notes.map((note) => this.paint("dim", `  ${plain(note)}`))].join("\n");
  }

  error(message: string): string {
    return `${this.paint("red", "✘")} ${plain(message)}`;
  }

  skills(skills: SkillListing[]): string {
    const width = Math.max(0, ...skills.map(({ name }) => name.length));
    const lines = skills
      .toSorted((a, b) => a.domain.localeCompare(b.domain))
      .map(({ name, title, description }) => {
        const summary = inLocale(title, "en") ?? description.split(/(?<=[.。])\s*/)[0] ?? "";
        return `${this.paint("cyan", name.padEnd(width))}  ${plain(summary)}`;
      });
    return lines.join("\n") || "No skill is on offer.";
  }
}

/** Each domain's shortest example, then each one's next, and so on. */
function suggest(skills: SkillListing[]): string[] {
  const seen = new Map<string, number>();
  return skills
    .filter(({ effect, scopes, examples }) => effect !== "irreversible" && scopes.length === 0 && examples.length > 0)
    .sort((a, b) => (a.examples[0]?.length ?? 0) - (b.examples[0]?.length ?? 0))
    .map(({ domain, examples }) => {
      const place = seen.get(domain) ?? 0;
      seen.set(domain, place + 1);
      return { place, text: examples[0] ?? "" };
    })
    .sort((a, b) => a.place - b.place)
    .slice(0, SUGGESTIONS)
    .map(({ text }) => text);
}
