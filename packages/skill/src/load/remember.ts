import type { SkillCard } from "@skillbus/protocol";
import { compileText } from "../text/template.ts";
import type { CompiledSkill } from "./compiled.ts";
import { compileValue, type Visible, withExtra } from "./scope.ts";
import type { Definition } from "./skill-schema.ts";

export async function compileRemember(
  remember: Definition["remember"],
  card: SkillCard,
  visible: Visible,
): Promise<CompiledSkill["remember"]> {
  if (!remember) return () => [];
  const from = compileValue(remember.from, visible, ["remember", "from"]);
  // What is remembered reaches the language model, so a sensitive parameter does not exist here.
  const open = Object.entries(visible.params).filter(([name]) => !card.parameters.properties[name]?.sensitive);
  const perItem = withExtra({ ...visible, params: Object.fromEntries(open) }, "item");
  const text = (key: "id" | "label" | "time" | "summary") =>
    compileText(remember[key] ?? "", perItem, ["remember", key]);
  const [id, label, time, summary] = await Promise.all([text("id"), text("label"), text("time"), text("summary")]);

  return (scope, format) =>
    [from(scope) ?? []].flat().map((item) => {
      const withItem = { ...scope, item };
      return {
        param: remember.param,
        id: id(withItem, format),
        label: label(withItem, format),
        time: time(withItem, format) || undefined,
        summary: summary(withItem, format),
      };
    });
}
