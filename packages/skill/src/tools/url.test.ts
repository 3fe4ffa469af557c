import fc from "fast-check";
import { expect, it } from "vitest";
import { compileUrl } from "./url.ts";

it("lets no value change a URL's host, path or query", () => {
  const urlFor = compileUrl(`\${BASE}/parcels/{id}/code?note={note}`, { BASE: "https://shop.test/v1" }, []);
  const hostile = fc.array(
    fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("/", "..", "@other.test", "?", "#", "&x=", "%2e", "\\")),
  );

  fc.assert(
    fc.property(hostile, hostile, (idParts, noteParts) => {
      const args = { id: idParts.join(""), note: noteParts.join("") };
      if (["", ".", ".."].includes(args.id)) return void expect(() => urlFor(args)).toThrow("cannot be part of a path");
      const url = urlFor(args);
      expect(url.origin).toBe("https://shop.test");
      expect(url.pathname.split("/").map(decodeURIComponent)).toEqual(["", "v1", "parcels", args.id, "code"]);
      expect([...url.searchParams]).toEqual([["note", args.note]]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
