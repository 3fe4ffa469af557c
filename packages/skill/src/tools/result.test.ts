import fc from "fast-check";
import { expect, it } from "vitest";
import { parseResult } from "./result.ts";

it("keeps every digit of a 64-bit id, and changes nothing else in the answer", () => {
  const other = fc.oneof(
    fc.string().map((text) => `${text}": 1234567890123456789`),
    fc.double({ min: -1e15, max: 1e15, noNaN: true }),
    fc.maxSafeInteger(),
  );
  const property = fc.property(fc.bigInt({ min: 2n ** 53n, max: 2n ** 64n }), fc.array(other), (id, values) => {
    const json = JSON.stringify(values);
    expect(parseResult(`{"values": ${json}, "id": ${id}}`)).toEqual({ values: JSON.parse(json), id: String(id) });
  });
  fc.assert(property, { seed: 1 });
});

it.each(["", "OK", "12345678901234567890 rows"])("gives %j as text", (text) => {
  expect(parseResult(text)).toEqual({ text });
});
