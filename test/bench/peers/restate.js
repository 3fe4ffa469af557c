// A virtual object orders each conversation, and the ingress's idempotency key removes repeats.
import { createServer } from "node:http2";
import * as restate from "@restatedev/restate-sdk";
import { changeAddress, decide, remember, replyTo } from "./shop.js";

const conversation = restate.object({
  name: "conversation",
  handlers: {
    async turn(ctx, event) {
      const memory = await ctx.get("memory");
      const decision = await ctx.run("decide", () => decide(event));
      const outcome = await ctx.run("act", () => changeAddress(`${ctx.key}.${event.id}`, decision));
      ctx.set("memory", remember(memory, outcome));
      return replyTo(event, outcome);
    },
  },
});

createServer(restate.createEndpointHandler({ services: [conversation] })).listen(Number(process.env.PORT), "127.0.0.1");
