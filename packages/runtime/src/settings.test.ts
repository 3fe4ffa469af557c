import { describe, expect, it } from "vitest";
import { describeError } from "./log.ts";
import { readSettings, setting } from "./settings.ts";

describe("readSettings", () => {
  it("names every setting at fault without showing its value", () => {
    const shape = { KEY: setting.secret, NATS_URL: setting.natsUrl, ZONE: setting.timezone };
    const read = () => readSettings({ KEY: "hunter2", ZONE: "Nowhere" }, shape);
    expect(read).toThrow(/KEY: must have at least 32.*\nNATS_URL is not set.\nZONE: must be an IANA/);
    expect(read).not.toThrow(/hunter2/);
  });

  it("takes a blank value as unset", () => {
    expect(readSettings({ POOL: " " }, { POOL: setting.count(10) })).toEqual({ POOL: 10 });
  });
});

describe("describeError", () => {
  it("leaves out a failed query's parameters, and a value that Postgres quoted", () => {
    const cause = Object.assign(new Error('invalid input syntax for type uuid: "13800138000"'), { code: "22P02" });
    expect(describeError(new Error("Failed query: select $1\nparams: 13800138000", { cause }))).toBe("Error 22P02");
  });
});
