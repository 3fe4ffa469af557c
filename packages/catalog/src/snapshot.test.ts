import { SkillCard } from "@skillbus/protocol";
import { describe, expect, it } from "vitest";
import { Snapshot } from "./snapshot.ts";

const version = (name, number, stage, { presence = "served", ...card } = {}) => ({
  card: SkillCard.parse({ name, version: number, domain: "d", effect: "write", description: name, ...card }),
  stage,
  presence,
});

function snapshot(versions, { breakers = {}, off = [] } = {}) {
  const names = [...new Set(versions.map(({ card }) => card.name))];
  const skills = names.map((name) => [
    name,
    { name, off: off.includes(name), versions: versions.filter(({ card }) => card.name === name) },
  ]);
  return new Snapshot(new Map(skills), [], new Map(Object.entries(breakers)));
}

const users = Array.from({ length: 2000 }, (_, n) => `user-${n}`);
const onNewVersion = (stage) => {
  const catalog = snapshot([version("a", "2.0.0", stage), version("a", "1.0.0", "live")]);
  return users.filter((user) => catalog.offer("a", user).card.version === "2.0.0");
};

describe("the catalog", () => {
  it("gives a staged version to its share of users, who keep it as the share grows", () => {
    const [few, half] = [onNewVersion("5"), onNewVersion("50")];
    expect(few.length / users.length).toBeCloseTo(0.05, 1);
    expect(half.length / users.length).toBeCloseTo(0.5, 1);
    expect(half).toEqual(expect.arrayContaining(few));
    expect(onNewVersion("shadow")).toEqual([]);
  });

  it("never lists a skill in shadow, even when asked for by version", () => {
    const catalog = snapshot([version("a", "1.0.0", "shadow")]);
    expect(catalog.offer("a", "u").standing).toBe("shadow");
    expect(catalog.offer("a", "u", "1.0.0")).toBeUndefined();
    expect(catalog.advertised("u")).toEqual([]);
  });

  it("pulls a skill's dependants with it, and keeps both known to recall", () => {
    const versions = [
      version("a", "1.0.0", "live"),
      version("b", "1.0.0", "live", { depends_on: ["a"] }),
      version("c", "1.0.0", "live", { depends_on: ["b"] }),
      version("d", "1.0.0", "live"),
    ];
    const catalog = snapshot(versions, { breakers: { a: "open" } });
    expect(catalog.advertised().map(({ name }) => name)).toEqual(["d"]);
    expect(catalog.offer("c", "u").standing).toBe("unavailable");
    expect(catalog.routable()).toHaveLength(4);
  });

  it("tells of a skill whose workers are gone, and forgets one that is retired or off", () => {
    const catalog = snapshot(
      [
        version("a", "1.0.0", "live", { presence: "absent" }),
        version("b", "1.0.0", "live", { presence: "retired" }),
        version("c", "1.0.0", "live"),
      ],
      { off: ["c"] },
    );
    expect(catalog.offers("u").map(({ card, standing }) => [card.name, standing])).toEqual([["a", "unavailable"]]);
  });
});
