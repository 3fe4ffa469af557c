import { once } from "node:events";
import { readdirSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { UsageError } from "@skillbus/runtime";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../../../test/support/folders.ts";
import { openEmbedder } from "./open.ts";
import { tinyModel } from "./testing/tiny-model.ts";

async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function open(env) {
  const log = { info: vi.fn(), warn: vi.fn() };
  const embedder = await openEmbedder({ SKILLBUS_CACHE: scratchFolder(), ...env }, log);
  onTestFinished(() => embedder?.close());
  return { embedder, log };
}

describe("a local model", () => {
  const model = tinyModel();
  async function startHub(send = (response, _name, content) => response.end(content)) {
    const asked = [];
    const HF_ENDPOINT = await serve(({ url }, response) => {
      asked.push(url);
      const name = url.split("/resolve/main/")[1];
      send(response, name, model.files[name]);
    });
    return { asked, env: { HF_ENDPOINT, SKILLBUS_EMBEDDING_MODEL: "acme/tiny", SKILLBUS_CACHE: scratchFolder() } };
  }

  it("is downloaded once, and gives vectors of length 1", async () => {
    const hub = await startHub();
    await open(hub.env);
    const { embedder } = await open(hub.env);
    const [refund, order] = await embedder.embed(["refund", "my order"]);

    expect(hub.asked).toHaveLength(Object.keys(model.files).length);
    expect(Math.hypot(...refund)).toBeCloseTo(1);
    expect(refund).not.toEqual(order);
  });

  it("keeps nothing of a download that was cut off, warns once, and succeeds at the next start", async () => {
    let cuts = true;
    const hub = await startHub((response, name, content) => {
      if (!cuts || name !== "model.safetensors") return response.end(content);
      response
        .writeHead(200, { "content-length": content.length })
        .write(content.subarray(0, 99), () => response.destroy());
    });
    const { embedder, log } = await open(hub.env);
    expect(embedder).toBeUndefined();
    expect(log.warn).toHaveBeenCalledOnce();
    expect(readdirSync(hub.env.SKILLBUS_CACHE, { recursive: true }).join()).not.toContain("safetensors");

    cuts = false;
    expect((await open(hub.env)).embedder).toBeDefined();
  });

  it("does not mistake a network's sign-in page for the model", async () => {
    const hub = await startHub((response) => response.setHeader("content-type", "text/html").end("<p>Sign in"));
    expect((await open(hub.env)).embedder).toBeUndefined();
    expect(readdirSync(hub.env.SKILLBUS_CACHE, { recursive: true }).join()).not.toContain("config.json");
  });

  it("answers a message ahead of a catalog that was sent first", async () => {
    const { embedder } = await open({ SKILLBUS_EMBEDDING_MODEL: model.writeTo(scratchFolder()) });
    const catalog = Array.from({ length: 100 }, (_, at) => "退".repeat(at));
    const finished = [];
    await Promise.all([
      embedder.embed(catalog, { keep: true }).then(() => finished.push("catalog")),
      embedder.embed(["refund"]).then(() => finished.push("message")),
    ]);
    expect(finished).toEqual(["message", "catalog"]);
  });

  it("fails every call, with one warning, when its weights are damaged", async () => {
    const folder = model.writeTo(scratchFolder());
    writeFileSync(join(folder, "model.safetensors"), "version https://git-lfs.github.com/spec/v1");
    const { embedder, log } = await open({ SKILLBUS_EMBEDDING_MODEL: folder });
    for (const text of ["one", "two"]) await expect(embedder.embed([text])).rejects.toThrow("not a safetensors file");
    expect(log.warn).toHaveBeenCalledOnce();
  });
});

describe("an embeddings endpoint", () => {
  const floats = (input) => ({ data: input.map((text, index) => ({ index, embedding: [text.length, 4] })).reverse() });
  async function startEndpoint(answer = floats) {
    const requests = [];
    const SKILLBUS_EMBEDDING_URL = await serve(async (request, response) => {
      const body = await json(request);
      requests.push({ ...body, headers: request.headers });
      response.setHeader("content-type", "application/json").end(JSON.stringify(answer(body.input)));
    });
    return {
      requests,
      env: { SKILLBUS_EMBEDDING_URL, SKILLBUS_EMBEDDING_MODEL: "m", SKILLBUS_CACHE: scratchFolder() },
    };
  }

  it("gets each text its own vector, in one request, from a server that sends floats in any order", async () => {
    const { env, requests } = await startEndpoint();
    const { embedder } = await open(env);
    const vectors = await Promise.all([embedder.embed(["abc"]), embedder.embed([""])]);
    expect(vectors.flat()).toEqual([Float32Array.of(0.6, 0.8), Float32Array.of(0, 1)]);
    expect(requests).toHaveLength(1);
  });

  it.each([[[]], [[0, 0]], ["AACAPwAAAEA="], [[null, 1]]])(
    "fails rather than take %j for a vector",
    async (embedding) => {
      const { env } = await startEndpoint(() => ({ data: [{ index: 0, embedding }] }));
      await expect((await open(env)).embedder.embed(["hello"])).rejects.toThrow(/list of numbers|no direction/);
    },
  );

  it("is sent no personal data, and no key that was meant for another server", async () => {
    vi.stubEnv("OPENAI_API_KEY", "sk-for-the-language-model");
    onTestFinished(() => vi.unstubAllEnvs());
    const { env, requests } = await startEndpoint();
    await (await open(env)).embedder.embed(["write to ann@example.com"]);
    expect(requests[0].input[0]).toContain("write to");
    expect(JSON.stringify(requests)).not.toMatch(/ann@example|sk-for/);
  });

  it("is asked after a restart only for new texts, users' texts, and one whose cached line was cut short", async () => {
    const { env, requests } = await startEndpoint();
    const first = (await open(env)).embedder;
    const kept = await first.embed(["kept", "cut short"], { keep: true });
    await first.embed(["a message"]);
    const [file] = readdirSync(join(env.SKILLBUS_CACHE, "vectors")).map((name) =>
      join(env.SKILLBUS_CACHE, "vectors", name),
    );
    truncateSync(file, statSync(file).size - 5);

    const again = await (await open(env)).embedder.embed(["kept", "cut short", "a message", "new"], { keep: true });
    expect(requests.at(-1).input).toEqual(["cut short", "a message", "new"]);
    expect(again.slice(0, 2)).toEqual(kept);
  });
});

describe("the settings", () => {
  it("switch embeddings off in any letter case, silently", async () => {
    const { embedder, log } = await open({ SKILLBUS_EMBEDDING_MODEL: " OFF " });
    expect(embedder).toBeUndefined();
    expect(log.warn).not.toHaveBeenCalled();
  });

  it.each([
    [
      () => ({ SKILLBUS_EMBEDDING_MODEL: join(scratchFolder(), "missing") }),
      /SKILLBUS_EMBEDDING_MODEL.*lacks config.json/,
    ],
    [
      () => ({ SKILLBUS_EMBEDDING_MODEL: tinyModel({ type: "mpnet" }).writeTo(scratchFolder()) }),
      /only BERT.*model_type/,
    ],
    [() => ({ SKILLBUS_EMBEDDING_URL: "not an address" }), /SKILLBUS_EMBEDDING_URL: must be/],
    [() => ({ SKILLBUS_EMBEDDING_URL: "https://embeddings.invalid" }), /must name the model/],
  ])("stop the start, naming what is wrong (%#)", async (env, message) => {
    const error = await open(env()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(message);
  });
});
