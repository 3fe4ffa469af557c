"""Sends one message with nats-py, as the app `dev`. Needs SKILLBUS_NATS_URL and `pip install nats-py`."""

import asyncio
import json
import os
import uuid

import nats


async def send(connection, conversation, event):
    replies = await connection.subscribe(f"skillbus.chat.out.dev.{conversation}")
    try:
        # The same id acts once, so with no reply it is safe to publish again.
        for _ in range(10):
            await connection.jetstream().publish(f"skillbus.chat.in.dev.{conversation}", json.dumps(event).encode())
            try:
                while True:
                    reply = json.loads((await replies.next_msg(timeout=3)).data)
                    if reply["inReplyTo"] == event["id"]:
                        return reply
            except nats.errors.TimeoutError:
                continue
        raise TimeoutError(f"No reply to {event['id']} yet. Send it again later, with the same id.")
    finally:
        await replies.unsubscribe()


async def main():
    connection = await nats.connect(os.environ["SKILLBUS_NATS_URL"].split(","))
    event = {"id": str(uuid.uuid4()), "text": "明天早上八点提醒我开会", "user": {"id": "ann"}, "timezone": "Asia/Shanghai"}
    reply = await send(connection, "python-example", event)
    print(reply["status"], reply["text"])
    await connection.close()


asyncio.run(main())
