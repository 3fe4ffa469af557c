#!/bin/sh
# Sends one message with the nats CLI, as the app `dev`. Needs SKILLBUS_NATS_URL.
set -eu
export NATS_URL="$SKILLBUS_NATS_URL"

nats subscribe --count 1 --raw skillbus.chat.out.dev.cli-example &
listener=$!
trap 'kill "$listener" 2>/dev/null || true' EXIT

# Replies are not kept for a late subscriber. Publishing the same id again brings the reply back, and does nothing else.
for _ in $(seq 30); do
  nats publish --quiet skillbus.chat.in.dev.cli-example \
    '{"id": "m1", "text": "remind me to water the plants tomorrow at 9am", "user": {"id": "ann"}}'
  sleep 1
  kill -0 "$listener" 2>/dev/null || { wait "$listener"; exit; }
done
echo "No reply came." >&2
exit 1
