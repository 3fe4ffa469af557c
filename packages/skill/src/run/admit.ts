import { missingRight, type Params } from "@skillbus/protocol";
import { z } from "zod";
import { Refusal } from "../define/errors.ts";
import { messages } from "../text/messages.ts";
import type { Run } from "./run.ts";

/** Checks rights, parameters and confirmation, whatever the router concluded. Returns the parameters as they will run. */
export function admit(run: Run): Params | Refusal {
  const { skill, intent, format } = run;
  const { card } = skill;
  const right = missingRight(card, intent.user);
  if (right) return new Refusal(right, messages[right]);

  const stray = Object.keys(intent.params).find((name) => !Object.hasOwn(card.parameters.properties, name));
  if (stray !== undefined) {
    return new Refusal(
      "invalid_params",
      messages.invalidValue(stray.slice(0, 64), format.pick(messages.unknownParameter)),
    );
  }
  const parsed = skill.parameters.safeParse(intent.params, intent.locale === "zh" ? { error: chinese } : undefined);
  if (parsed.error) return invalid(run, parsed.error.issues[0]);
  const [asked] = card.needs_one_of;
  if (asked && card.needs_one_of.every((name) => intent.params[name] === undefined))
    return invalid(run, { path: [asked], message: "" });

  if (card.effect === "irreversible" && !intent.confirmed && !intent.preview) {
    return new Refusal("confirmation_required", messages.confirmation_required);
  }
  return parsed.data as Params;
}

const chinese = z.locales.zhCN().localeError;

function invalid(run: Run, issue: { path: PropertyKey[]; message: string } | undefined): Refusal {
  const [param] = issue?.path.map(String) ?? [];
  if (param === undefined) return new Refusal("invalid_params", issue?.message ?? messages.check_failed);
  const label = labelOf(run, param);
  const text =
    run.intent.params[param] === undefined
      ? messages.missingValue(label)
      : messages.invalidValue(label, issue?.message ?? "");
  return new Refusal("invalid_params", text, { param });
}

export function labelOf({ skill, format }: Run, param: string): string {
  return format.pick(skill.card.parameters.properties[param]?.label ?? param.replaceAll("_", " "));
}
