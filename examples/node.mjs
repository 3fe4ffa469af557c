// Sets a reminder over HTTP, and waits for it on NATS. Needs SKILLBUS_URL, SKILLBUS_APP_KEY and SKILLBUS_NATS_URL.
import { httpClient, natsClient } from "skillbus/client";

const http = httpClient({ url: process.env.SKILLBUS_URL, key: process.env.SKILLBUS_APP_KEY });
const bus = await natsClient({ url: process.env.SKILLBUS_NATS_URL });

const reply = await http.send("node-example", { text: "remind me to stretch in 10 seconds", user: { id: "ann" } });
console.log(reply.status, reply.text);

if (reply.status === "done") {
  // Starting after a known sequence misses nothing, however late the stream opens.
  for await (const notice of bus.replies("node-example", { after: reply.sequence })) {
    console.log(notice.status, notice.text);
    break;
  }
}
await bus.close();
