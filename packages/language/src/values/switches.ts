import { anyOf, re } from "../text/pattern.ts";
import { rule } from "../text/scan.ts";
import type { Span } from "../text/span.ts";
import { scanner } from "./scanner.ts";

/** A bare "on" is most often a preposition, so it needs a verb just before it, or nothing that it could govern. */
const ON = anyOf`(?:turn|switch|put)(?:ed|ing)?(?: it| them)?(?: back)? on, on(?= ?(?:$|[,.!]|for |please|pls|again|now)),
  (?:re-?)?(?:enable|activate)d?, allow(?:ed)?, unblock, opt (?:me )?in, true`;
const OFF = anyOf`(?<!\b(?:days?|time|drop|dropped|pay) )off(?! to ), disabled?, deactivated?, disallow, block, stop, remove, opt (?:me )?out, false`;

const findSwitches = scanner(
  [
    rule(anyOf`开[通启], 打开, 启用, 允许, 恢复, 开(?=一下|起来|上|了|吧|$)`, () => true),
    rule(anyOf`关[闭掉上], 停[用掉止], 禁[用止], 取消, 去掉, 关(?=一下|了|吧|$)`, () => false),
  ],
  [rule(re`\b${ON}\b`, () => true), rule(re`\b${OFF}\b`, () => false)],
);

/** Words that turn something on or off. */
export function readSwitches(text: string): (Span & { value: boolean })[] {
  return findSwitches(text);
}
