import { describe, expect, it } from "vitest";
import { defineSkill, defineTool, z } from "../index.ts";
import { load, pickupYaml } from "../testing/load.ts";

const lineOf = (text, phrase) => text.split("\n").findIndex((line) => line.includes(phrase)) + 1;
const plain = { name: "find_parcel", effect: "read", description: "Find a parcel.", run: () => ({}) };

describe("a skill file", () => {
  it("gives the router a card with no step, tool or address in it", async () => {
    const { skills, problems } = await load(pickupYaml);

    expect(problems).toEqual([]);
    expect(skills[0].card).toMatchObject({
      name: "send_pickup_code",
      aliases: ["locker code", "取件码"],
      parameters: { required: ["parcel_id"], properties: { parcel_id: { pattern: "^P[0-9]{4}$" } } },
    });
    expect(JSON.stringify(skills[0].card)).not.toMatch(/127\.0|issue_code/);
  });

  it.each([
    ["with a byte order mark", `\uFEFF${pickupYaml}`],
    ["with CRLF", pickupYaml.replaceAll("\n", "\r\n")],
    ["with CR", pickupYaml.replaceAll("\n", "\r")],
    ["with a document marker and an empty key", `---\n${pickupYaml.replace("  steps:", "  scopes:\n  steps:")}`],
  ])("reads the same %s", async (_, text) => {
    expect((await load(text)).skills[0].card).toEqual((await load(pickupYaml)).skills[0].card);
  });

  it.each([
    ["name: send_pickup_code", "name: handle_parcel", /"handle" does not say what happens/],
    ["name: send_pickup_code", "name: pickup", /verb_object/],
    ["version: 1.0.0", "version: 1.0", /three numbers/],
    ["aliases:", "aliasses:", /aliasses: is not a known key/],
    ["owner: $user.id", "owner: $owner", /owner is not a parameter.*parcel_id/],
    ["owner: $user.id", "owner: $user.email", /user\.email is not a parameter/],
    ["owner: $user.id", "owner: $steps.send_sms.id", /steps\.send_sms\.id is not a parameter/],
    ["call_tool: send_sms", "call_tool: send_text", /no tool named send_text.*send_sms/],
    ["'result.state ==", "'resullt.state ==", /resullt/],
    [`'result.state == "READY"'`, "'parcel_id > 3'", /no such overload/],
    [`'result.state == "READY"'`, "'parcel_id'", /true or false/],
    ["steps.send_sms.accepted", "steps.sms.accepted", /No such key: sms/],
    ["for parcel {parcel_id}.", "for parcel {parcel}.", /parcel is not a parameter/],
    ["for parcel {parcel_id}.", "for parcel {parcel_id|upper}.", /upper is not a filter/],
    ["- I lost my locker code", "- I lost {code}", /code is not a parameter/],
    ["required: [parcel_id]", "required: [parcel]", /parcel is not a parameter/],
    ["required: [parcel_id]", "requried: [parcel_id]", /Did you mean required/],
    ["required: [parcel_id]", "locker: { type: string }", /Move it under `properties`/],
    ["type: string,", "type: string, sensitve: true,", /Did you mean sensitive/],
    ["type: string,", "type: string, max_length: 5,", /Did you mean maxLength/],
    ["type: string,", "type: string, format: datetime,", /Did you mean date-time/],
    ["    required: [parcel_id]", "      locker: { type: string, required: true }", /required: \[locker\]/],
    ["    required: [parcel_id]", "      locker: string", /locker: must be keys with values/],
    ["- I lost my locker code", "- help: lost code", /put it in quotes/],
    ["to: $user.id", 'to: "Dear {user.id}"', /Write \$user.id as the whole value/],
    ["to: $user.id", "to: {parcel_id}", /Write \$parcel_id as the whole value/],
    ["timeout: 2s", "timeout: 2", /duration with a unit/],
    ["http://127.0.0.1:8090/sms", "http://{to}/sms", /fixed host/],
    ["http://127.0.0.1:8090/sms", "http://127.0.0.1{to}/sms", /may not be part of the host/],
    ["http://127.0.0.1:8090/sms", `\${SMS_URL}`, /SMS_URL is not set/],
    ["      check:", "      checks:", /checks: is not a known key/],
    ["effect: write", "effect：write", /full-width/],
    ["      undo:", "\tundo:", /not valid YAML/],
  ])("names the line when %s becomes %s", async (before, after, message) => {
    const text = pickupYaml.replace(before, () => after);
    const { skills, problems } = await load(text);

    expect(skills).toEqual([]);
    expect(problems[0]).toMatch(message);
    expect(problems[0]).toContain(`0.yaml:${lineOf(text, after)}: `);
  });

  it("may hold other tools' keywords, and braces that name nothing of the skill", async () => {
    const text = pickupYaml
      .replace("type: string,", "type: string, nullable: false, example: P1234, x-label: a, deprecated: false,")
      .replace("to: $user.id", 'query: "{ parcel{parcel_id} } {other}"');
    expect((await load(text)).problems).toEqual([]);
  });

  it("refuses a jump backwards, so every run ends", async () => {
    const text = pickupYaml.replace("  success_criteria:", "      goto: { step: issue_code }\n  success_criteria:");
    expect((await load(text)).problems).toEqual([expect.stringContaining("issue_code is not a later step")]);
  });

  it("refuses a file that is too large, or whose aliases explode or go round", async () => {
    const laughs = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join("\n");

    expect((await load(`${pickupYaml}#${"x".repeat(300_000)}`)).problems[0]).toContain("larger than 256 KiB");
    expect((await load(`a0: &a0 [x]\n${laughs}`)).problems[0]).toContain("alias");
    expect((await load("skill: &a { steps: *a }")).problems[0]).toContain("alias");
  });

  it("loads the other skills when one is broken or defined twice", async () => {
    const { skills, problems } = await load("skill: 3", pickupYaml, pickupYaml);

    expect(skills).toHaveLength(1);
    expect(problems).toEqual([
      expect.stringContaining("0.yaml:1"),
      expect.stringContaining("already defined in 1.yaml"),
    ]);
  });
});

describe("a pattern", () => {
  const evil = `${"a".repeat(5000)}!`;

  it("cannot hang on any text, in YAML, zod or CEL", async () => {
    const { skills } = await load(
      pickupYaml
        .replace("^P[0-9]{4}$", () => "^(a+)+$")
        .replace("  steps:", () => `  preconditions: ['parcel_id.matches("^(a+)+$")']\n  steps:`),
      defineSkill({ ...plain, parameters: z.object({ parcel_id: z.string().regex(/^(a+)+$/i) }) }),
    );

    for (const { parameters } of skills) {
      expect(parameters.safeParse({ parcel_id: evil }).success).toBe(false);
      expect(parameters.safeParse({ parcel_id: "aaa" }).success).toBe(true);
    }
    expect(skills[1].parameters.safeParse({ parcel_id: "AA" }).success).toBe(true);
    expect(skills[0].preconditions[0].holds({ params: { parcel_id: evil } })).toBe(false);
  });

  it("is refused at load if it needs backtracking", async () => {
    expect((await load(pickupYaml.replace("^P[0-9]", "^(?=P)."))).problems[0]).toContain("linear time");
  });
});

describe("a TypeScript skill", () => {
  it("advertises a format without zod's pattern for it, and a default as optional", async () => {
    const parameters = z.object({ at: z.iso.datetime({ offset: true }), count: z.int().default(1) });
    const { skills } = await load(defineSkill({ ...plain, parameters }));

    expect(skills[0].card.parameters).toEqual({
      type: "object",
      properties: { at: { type: "string", format: "date-time" }, count: { type: "integer", default: 1 } },
      required: ["at"],
    });
  });

  it("cannot put a sensitive parameter into the model's memory", async () => {
    const { problems } = await load(
      defineSkill({
        ...plain,
        parameters: z.object({ phone: z.string().meta({ sensitive: true }) }),
        remember: { from: "$result", param: "id", id: "{item.id}", label: "parcel", summary: "For {phone}" },
      }),
    );
    expect(problems).toEqual([expect.stringContaining("remember.summary")]);
  });

  it("borrows another skill's tool only when one tool has that name", async () => {
    const { run, ...card } = plain;
    const caller = (name, tools) => defineSkill({ ...card, name, tools, steps: [{ call_tool: "look" }] });
    const [depot, van] = ["depot", "van"].map((place) => defineTool({ name: "look", run: () => ({ place }) }));
    const borrow = (...tools) => load(caller("find_a", [tools[0]]), caller("find_b", [tools[1]]), caller("find_c", []));

    expect((await borrow(depot, depot)).problems).toEqual([]);
    expect((await borrow(depot, van)).problems).toEqual([expect.stringMatching(/^find_c: .*no tool named look/)]);
  });

  it("cannot wait for approval if it only reads", async () => {
    const { problems } = await load(defineSkill({ ...plain, approval: { reason: "Look" } }));
    expect(problems).toEqual([expect.stringContaining("Set effect to write")]);
  });
});
