import { timeReadings } from "@skillbus/language";
import { z } from "zod";
import { readJsonLines } from "./json-lines.ts";
import { messageText } from "./lines.ts";
import { type LoadedSet, timed } from "./report.ts";

const TimeLine = z.object({
  text: messageText,
  now: z.iso
    .datetime({ local: true })
    .refine((now) => !now.endsWith("Z"), "must be a local time, such as 2016-11-07T09:00:00"),
  type: z.enum(["date", "datetime", "time"]),
  values: z.array(z.string()).min(1),
});

export async function loadTimesSet(file: string): Promise<LoadedSet> {
  const lines = await readJsonLines(file, TimeLine);
  return {
    kind: "times",
    rows: lines.length,
    start: async () => async (row) => {
      const { text, now, type, values } = lines[row] as z.infer<typeof TimeLine>;
      const [[got], ms] = await timed(() => timeReadings(text, { sentAt: `${now}Z`, timezone: "UTC" }, type));
      const right = got !== undefined && values.includes(got);
      return {
        ms,
        marks: { right, wrong: got !== undefined && !right, asked: got === undefined },
        mistake: right ? undefined : { expected: values.join(" or "), got: got ?? "(a question)", example: text },
      };
    },
  };
}
