import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/folders.ts";
import { demoStore } from "./demo-store.ts";
import { readStore } from "./store-file.ts";

const file = join(scratchFolder(), "store.json");

function read(content) {
  writeFileSync(file, content);
  return readStore(file);
}

function readChanged(change) {
  const store = JSON.parse(JSON.stringify(demoStore));
  change(store);
  return read(JSON.stringify(store));
}

describe("a store file", () => {
  it("reads the same with a byte order mark, a comment and Windows line ends", async () => {
    const saved = `\ufeff// exported\r\n${JSON.stringify(demoStore, null, "\t").replaceAll("\n", "\r\n")}`;
    expect(await read(saved)).toEqual(demoStore);
  });

  it("takes an id written as a number, and a status in lower case", async () => {
    const store = await readChanged(({ orders }) => Object.assign(orders[0], { id: 7710, status: "shipped" }));
    expect(store.orders[0]).toMatchObject({ id: "7710", status: "SHIPPED" });
  });

  it.each([
    ['products[1].price ("KET-2"): must be a whole number of cents', (store) => (store.products[1].price = 34.5)],
    ['users[0].balance ("demo")', (store) => (store.users[0].balance = -1)],
    ['orders[2].status ("A10229")', (store) => (store.orders[2].status = "LOST")],
    ['orders[1].userId ("A10228"): no user has the id ghost', (store) => (store.orders[1].userId = "ghost")],
    ["no product has the sku X-1", (store) => (store.orders[0].items[0].sku = "X-1")],
    ['orders[1].id ("#a10227"): is the same as that of orders[0]', (store) => (store.orders[1].id = "#a10227")],
    ["holds a NUL", (store) => (store.users[0].name = "a\0b")],
  ])("is refused with %s", async (message, change) => {
    await expect(readChanged(change)).rejects.toThrow(message);
  });

  it("names the line of a syntax error", async () => {
    await expect(read('{\n"users": []\n"products": [] }')).rejects.toThrow(
      "store.json:3 is not valid JSON: comma expected",
    );
  });

  it("asks for UTF-8 rather than guess at another encoding", async () => {
    await expect(read(Buffer.from("\ufeff{}", "utf16le"))).rejects.toThrow("Save it as UTF-8");
  });
});
