import type { Sql } from "@skillbus/store";
import { countOpenCases } from "../inbox/read.ts";
import type { SkillSummary } from "../skills.ts";
import { type Counts, latencyBounds } from "./counts.ts";
import { allTurns, countsByVersion } from "./tallies.ts";

type Labels = Record<string, string>;
type Sample = [labels: Labels, value: number, suffix?: string];

const totals: [name: string, counter: Exclude<keyof Counts, "latency">, help: string][] = [
  ["triggers", "triggered", "Times that routing picked the skill."],
  ["mistaken_triggers", "mistaken", "Picks after which the user asked for another skill."],
  ["fallbacks", "fell_back", "Picks that verification rejected or the user corrected."],
  ["shadow_picks", "shadowed", "Times that the skill would have been picked while in shadow."],
  ["retries", "retries", "Attempts at a step after the first."],
  ["model_calls", "model_calls", "Calls to the language model."],
  ["model_input_tokens", "input_tokens", "Tokens sent to the language model."],
  ["model_output_tokens", "output_tokens", "Tokens received from the language model."],
];

const rates = [
  ["trigger_accuracy", "triggerAccuracy"],
  ["success_rate", "successRate"],
  ["fallback_rate", "fallbackRate"],
] as const;

/** The figures cover the whole deployment, so every gateway reports the same ones. */
export async function prometheusText(sql: Sql, skills: SkillSummary[]): Promise<string> {
  const rows = await countsByVersion(sql, { grain: "ever", from: new Date(0) });
  const overall = rows.filter(({ skill }) => skill === allTurns.skill);
  const each = (samples: (counts: Counts, labels: Labels) => Sample[]) =>
    rows.flatMap((row) => (overall.includes(row) ? [] : samples(row, { skill: row.skill, version: row.version })));
  const versions = skills.flatMap(({ name, versions }) =>
    versions.map((entry) => ({ ...entry, labels: { skill: name, version: entry.version } })),
  );

  const runs = each((counts, labels) =>
    (["done", "refused", "failed"] as const).map((status) => [{ ...labels, status }, counts[status]]),
  );
  const turnTimes = overall.flatMap((counts) => histogram(counts, {}));
  const stages = versions.map(({ labels, stage }): Sample => [{ ...labels, stage }, 1]);
  const breakers = skills.map(({ name, breaker }): Sample => [{ skill: name }, Number(breaker !== "closed")]);

  return [
    family("turn_duration_seconds", "histogram", "From an event's arrival to its stored reply.", turnTimes),
    family("skill_turn_duration_seconds", "histogram", "The same, for turns that used the skill.", each(histogram)),
    family("skill_runs_total", "counter", "Finished runs. Failed ones include unknown outcomes.", runs),
    ...totals.map(([name, counter, help]) => {
      const samples = each((counts, labels) => [[labels, counts[counter]]]);
      return family(`skill_${name}_total`, "counter", help, samples);
    }),
    ...rates.map(([name, key]) => {
      const samples = versions.flatMap(({ labels, metrics: { [key]: rate } }): Sample[] =>
        rate === null ? [] : [[labels, rate]],
      );
      return family(`skill_${name}`, "gauge", "Over the last hour, from 0 to 1.", samples);
    }),
    family("skill_stage", "gauge", "Always 1. The label holds the version's stage.", stages),
    family("skill_breaker_open", "gauge", "1 while the breaker is open or half open.", breakers),
    family("open_cases", "gauge", "Cases that wait for a person.", [[{}, await countOpenCases(sql)]]),
  ].join("");
}

function histogram({ latency, turns, total_ms }: Counts, labels: Labels): Sample[] {
  let below = 0;
  const buckets = latencyBounds.map((ms, band): Sample => {
    below += latency[band] ?? 0;
    return [{ ...labels, le: String(ms / 1000) }, below, "_bucket"];
  });
  return [
    ...buckets,
    [{ ...labels, le: "+Inf" }, turns, "_bucket"],
    [labels, total_ms / 1000, "_sum"],
    [labels, turns, "_count"],
  ];
}

function family(name: string, type: string, help: string, samples: Sample[]): string {
  const lines = samples.map(([labels, value, suffix = ""]) => {
    const pairs = Object.entries(labels).map(([label, text]) => `${label}=${JSON.stringify(text)}`);
    return `skillbus_${name}${suffix}${pairs.length > 0 ? `{${pairs}}` : ""} ${value}\n`;
  });
  return `# HELP skillbus_${name} ${help}\n# TYPE skillbus_${name} ${type}\n${lines.join("")}`;
}
