import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { limits } from "./limits.ts";
import { readEvent } from "./read-event.ts";

const read = (value) => readEvent(Buffer.from(typeof value === "string" ? value : JSON.stringify(value)));
const nested = (depth) => (depth === 0 ? 1 : { a: nested(depth - 1) });

describe("readEvent", () => {
  it.each([
    ["an empty id", { id: "", text: "hi" }, "id"],
    ["an id of spaces", { id: " \u3000 ", text: "hi" }, "id"],
    ["neither text nor invoke", { id: "1" }, "text"],
    ["both text and invoke", { id: "1", text: "hi", invoke: { skill: "get_balance" } }, "text"],
    ["text past the limit", { id: "1", text: "a".repeat(limits.textLength + 1) }, "text"],
    ["a NUL", { id: "1", text: "a\0b" }, "text"],
    ["half an emoji", { id: "1", invoke: { skill: "x", params: { title: "\ud83d" } } }, "invoke.params.title"],
    ["an unknown zone", { id: "1", text: "hi", timezone: "Mars/Olympus" }, "timezone"],
    ["a time with no offset", { id: "1", text: "hi", sentAt: "2031-03-05T10:00:00" }, "sentAt"],
    ["a misspelt field", { id: "1", text: "hi", timeZone: "UTC" }, "timeZone"],
    ["a user with no id", { id: "1", text: "hi", user: { verified: true } }, "user.id"],
  ])("names the field for %s", (_, event, field) => {
    expect(read(event)).toMatchObject({ ok: false, rejection: { code: "invalid_event", field } });
  });

  it("refuses an event that is too large or too deep", () => {
    expect(read({ id: "1", text: "hi", context: { a: "x".repeat(limits.eventBytes) } }).rejection.code).toBe(
      "too_large",
    );
    expect(read({ id: "1", text: "hi", context: nested(limits.eventDepth) }).rejection.message).toMatch(/nested/);
  });

  it("reads a body that begins with a BOM as the same event", () => {
    expect(read('\ufeff{"id":"1","text":"hi"}\r\n')).toEqual(read({ id: "1", text: "hi" }));
  });

  it("gives the same digest in any key order, and another for other content", () => {
    const { digest } = read({ id: "1", text: "hi", context: { a: 1, b: 2 } });
    expect(read({ context: { b: 2, a: 1 }, text: "hi", id: "1" }).digest).toBe(digest);
    expect(read({ id: "1", text: "hi", context: { a: 2, b: 1 } }).digest).not.toBe(digest);
  });

  it("answers any bytes or JSON with an event or a reason", () => {
    const body = fc.oneof(
      fc.uint8Array(),
      fc.json().map((json) => Buffer.from(json)),
    );
    fc.assert(
      fc.property(body, (bytes) => {
        const reading = readEvent(bytes);
        expect(reading.ok || reading.rejection.message.length > 0).toBe(true);
      }),
      { seed: 1 },
    );
  });
});
