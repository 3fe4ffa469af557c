# docs/deployment.md has the commands for the first start.
name: skillbus

x-service: &service
  image: skillbus
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    setup: { condition: service_completed_successfully }
  environment: &settings
    SKILLBUS_HEALTH_PORT: "8081"
    SKILLBUS_TIMEZONE: ${SKILLBUS_TIMEZONE:-UTC}
    OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4318
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:8081/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 10s
    start_period: 2m

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: skillbus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put it in infra/.env}
    volumes: [postgres:/var/lib/postgresql/data]

  nats:
    image: nats:2.15-alpine
    restart: unless-stopped
    command: [--config, /etc/nats/nats.conf]
    ports: ["127.0.0.1:4222:4222"]
    volumes: [./nats.conf:/etc/nats/nats.conf:ro, ./config:/etc/nats/config:ro, nats:/data]

  jaeger:
    image: jaegertracing/jaeger:2.12.0
    restart: unless-stopped
    ports: ["127.0.0.1:16686:16686"]

  setup:
    image: skillbus
    build: { context: .., dockerfile: infra/Dockerfile }
    command: [setup, --wait, "60"]
    # Writes ./config as you, because Compose reads the env files there as you.
    user: ${SKILLBUS_UID:?Put the output of id -u in infra/.env}
    depends_on: [postgres, nats]
    environment:
      DATABASE_URL: postgres://skillbus:${POSTGRES_PASSWORD}@postgres:5432/skillbus
      NATS_URL: nats://nats:4222
      SKILLBUS_CONFIG: /config
    volumes: [./config:/config]

  router:
    <<: *service
    command: [router]
    env_file: [{ path: config/router.env, required: false }]
    environment:
      <<: *settings
      SKILLBUS_MODEL:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
    volumes: [models:/cache]

  gateway:
    <<: *service
    command: [gateway]
    env_file: [{ path: config/gateway.env, required: false }]
    environment:
      <<: *settings
      SKILLBUS_JAEGER_URL: http://localhost:16686
    ports: ["127.0.0.1:8080:8080"]

  tasks:
    <<: *service
    command: [worker, tasks]
    env_file: [{ path: config/worker-tasks.env, required: false }]

  orders:
    <<: *service
    command: [worker, orders]
    env_file: [{ path: config/worker-orders.env, required: false }]

  queries:
    <<: *service
    command: [worker, queries]
    env_file: [{ path: config/worker-queries.env, required: false }]

  ops:
    <<: *service
    command: [worker, ops]
    env_file: [{ path: config/worker-ops.env, required: false }]
    environment:
      <<: *settings
      SKILLBUS_DATA: /data
    volumes: [ops:/data]

volumes:
  postgres:
  nats:
  models:
  ops:
