import { openEmbedder } from "@skillbus/embedding";
import { openModel } from "@skillbus/routing";
import { createLog, type Environment, UsageError } from "@skillbus/runtime";
import type { Checks } from "./check.ts";

const ANSWER = {
  type: "object",
  properties: { ok: { type: "boolean" } },
  required: ["ok"],
  additionalProperties: false,
};

export function modelChecks(env: Environment): Checks {
  return {
    async "embedding model"() {
      const embedder = await openEmbedder(env, createLog("doctor", env));
      if (!embedder) return { warning: "None, so messages are routed by words alone and users are asked more often." };
      const [vector] = await embedder.embed(["hello"]).finally(() => embedder.close());
      return `answers with ${vector?.length} dimensions`;
    },
    async "language model"() {
      const model = await openModel(env);
      if (!model) return "none is set in SKILLBUS_MODEL, so unclear messages get a question";
      const began = Date.now();
      const prompt = [{ role: "user" as const, content: 'Answer with the JSON {"ok": true}.' }];
      const { content } = await model.complete(prompt, ANSWER, AbortSignal.timeout(model.timeoutMs)).catch((error) => {
        // The server's own message may quote the key.
        const cause = error.status ? `the server answered ${error.status}` : error.message;
        throw new UsageError(`${model.name}: ${cause}. Check SKILLBUS_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY.`);
      });
      if (!/"ok"\s*:/.test(content)) return { warning: `${model.name} answers, but not with the JSON asked for.` };
      return `${model.name} answered in ${Date.now() - began} ms`;
    },
  };
}
