#!/bin/sh
# Sends one message over HTTP. Needs SKILLBUS_URL and SKILLBUS_APP_KEY.
set -eu

# Retrying is safe, and so is running this twice: the same id gets the first reply.
curl --silent --show-error --fail-with-body --retry 3 \
  "$SKILLBUS_URL/v1/conversations/curl-example/messages" \
  --header "Authorization: Bearer $SKILLBUS_APP_KEY" \
  --header "Content-Type: application/json" \
  --data '{"id": "m1", "text": "remind me to call Mei tomorrow at 9am", "user": {"id": "ann"}, "timezone": "Europe/London"}'
echo
