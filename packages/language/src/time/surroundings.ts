import { around } from "../text/scan.ts";
import type { TimeGrammar } from "./grammar.ts";
import type { Group } from "./group.ts";

/** Reads the words around each group: its prepositions, its role, and signs that it was only partly understood. */
export function readSurroundings(text: string, groups: Group[], grammars: TimeGrammar[]): void {
  groups.forEach((group, index) => {
    const near = around(text, group);
    // A neighbouring expression's words are its own.
    const before = near.before.slice(Math.max(0, near.before.length - (group.start - (groups[index - 1]?.end ?? 0))));
    const after = near.after.slice(0, (groups[index + 1]?.start ?? text.length) - group.end);
    let [lead, tail] = [0, 0];
    for (const grammar of grammars) {
      lead ||= grammar.lead.exec(before)?.[0].length ?? 0;
      tail ||= grammar.tail.exec(after)?.[0].length ?? 0;
    }
    const outer = { before: before.slice(0, before.length - lead), after: after.slice(tail) };
    for (const { attributive, topic, target, leftover, bounds } of grammars) {
      group.attributive ||= attributive.after.test(outer.after) || (attributive.before?.test(before) ?? false);
      group.topical ||= topic.test(before);
      if (target.test(outer.before) || target.test(before)) group.role = "to";
      if (leftover.before.test(outer.before) || leftover.after.test(outer.after)) group.parts.unclear = true;
      const bound = group.parts.offset ? undefined : bounds.find(({ side, pattern }) => pattern.test(outer[side]));
      if (bound) group.parts.bound = bound.bound;
    }
    group.start -= lead;
    group.end += tail;
    group.spans = [{ start: group.start, end: group.end }];
    if (grammars.some(({ starts }) => starts.test(text.slice(group.start, group.end)))) group.parts.starts = true;
  });
}
