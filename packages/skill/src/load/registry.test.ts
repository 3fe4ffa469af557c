import { describe, expect, it } from "vitest";
import { defineSkill, z } from "../index.ts";
import { load } from "../testing/load.ts";
import { describeProblem } from "./problem.ts";
import { checkInterface, checkRegistry } from "./registry.ts";

const skill = (name, more = {}) =>
  defineSkill({ name, effect: "write", description: "Do NOT guess.", run() {}, ...more });
const problemsOf = async (skills, complete = true) =>
  checkRegistry((await load(...skills)).skills, { complete }).map(describeProblem);

describe("the registry", () => {
  it("wants dependencies to exist, unless it sees only one domain", async () => {
    const skills = [skill("send_code", { depends_on: ["find_parcel"] })];

    expect(await problemsOf(skills)).toEqual([expect.stringContaining("no skill named find_parcel")]);
    expect(await problemsOf(skills, false)).toEqual([]);
  });

  it("refuses skills that wait for each other", async () => {
    const skills = [skill("open_door", { after: ["shut_door"] }), skill("shut_door", { depends_on: ["open_door"] })];
    expect((await problemsOf(skills))[0]).toContain("open_door waits for shut_door waits for open_door");
  });

  it("refuses a conflict on a value that the other skill lacks, and candidates from a write", async () => {
    const parameters = z.object({ door: z.string().meta({ candidates: { skill: "shut_door" } }) });
    const skills = [
      skill("open_door", { parameters, conflicts: [{ skill: "shut_door", same: "door" }] }),
      skill("shut_door"),
    ];

    expect(await problemsOf(skills)).toEqual([
      expect.stringContaining("shut_door has no parameter door"),
      expect.stringContaining("cannot list candidates"),
    ]);
  });

  it("warns of a look-alike until its description says how it differs", async () => {
    const skills = [
      skill("cancel_booking", { description: "Cancel a hotel room booking." }),
      skill("cancel_table", { description: "Cancel a table booking. Do NOT use it for a hotel room." }),
      skill("find_weather", { description: "Tell tomorrow's weather." }),
    ];
    expect(await problemsOf(skills)).toEqual([
      expect.stringMatching(/^cancel_booking: warning: .*reads like cancel_table/),
    ]);
  });

  it("lets wording change under a version, but not parameters", async () => {
    const edition = async (parameter, version) =>
      (await load(skill("open_door", { version, parameters: z.object({ door: parameter }) }))).skills[0];
    const released = [await edition(z.string(), "1.0.0")];

    expect(checkInterface(await edition(z.string().describe("Which"), "1.0.0"), released)).toBeUndefined();
    expect(checkInterface(await edition(z.int(), "1.1.0"), released)).toBeUndefined();
    expect(checkInterface(await edition(z.int(), "1.0.0"), released).message).toContain("Raise its version");
  });
});
