# docker compose up --build --wait
# The dashboard is at http://127.0.0.1:8080. Its password: docker compose exec web cat /data/token
name: newsglobe

x-container: &container
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-service: &service
  <<: *container
  image: newsglobe:0.2.0
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 15s
  env_file:
    # Any other NEWSGLOBE_* settings.
    - {path: newsglobe.env, required: false}
  environment:
    NEWSGLOBE_KAFKA: kafka:19092
    NEWSGLOBE_REDIS: redis://redis:6379/0
  depends_on:
    kafka: {condition: service_healthy}
    redis: {condition: service_healthy}
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:9100/readyz')
    interval: 15s
    timeout: 5s
    start_period: 2m

services:
  kafka:
    <<: *container
    image: apache/kafka:4.4.0
    # One node in KRaft mode, as in the Kubernetes trial.
    env_file: k8s/trial/kafka.env
    environment:
      KAFKA_LISTENERS: INTERNAL://0.0.0.0:19092,HOST://0.0.0.0:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://kafka:19092,HOST://127.0.0.1:9092
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    stop_grace_period: 1m
    healthcheck:
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/19092"]
      interval: 5s
      timeout: 5s
      start_period: 5m

  redis:
    <<: *container
    image: redis:8.8.0
    command:
      [redis-server, --port, "6379", --protected-mode, "no", --dir, /data,
       --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 5s
      timeout: 5s
      start_period: 1m

  ingest:
    <<: *service
    build: .  # Once, for all the services.
    # Unless NEWSGLOBE_SECRET_KEY is set, a key in this volume encrypts the passwords in feed addresses.
    entrypoint:
      - sh
      - -ec
      - |
        python -c 'from newsglobe.feed_key import FeedKey
        from newsglobe.kafka.connection import Connection
        FeedKey.load_or_create(Connection())'
        exec newsglobe run ingest
    volumes: ["ingest:/data"]

  tokenizer:
    <<: *service
    command: [run, tokenizer]

  dictionary:
    <<: *service
    command: [run, dictionary]

  classifier:
    <<: *service
    command: [run, classifier]

  imaging:
    <<: *service
    command: [run, imaging]
    volumes: ["imaging:/data"]

  events:
    <<: *service
    command: [run, events]
    volumes: ["events:/data"]

  alerts:
    <<: *service
    # The addresses of destinations are encrypted with the key of ingest.
    entrypoint:
      - sh
      - -ec
      - |
        until test -n "$$NEWSGLOBE_SECRET_KEY" || test -s /ingest/secret.key; do sleep 1; done
        export NEWSGLOBE_SECRET_KEY="$${NEWSGLOBE_SECRET_KEY:-$$(cat /ingest/secret.key)}"
        exec newsglobe run alerts
    volumes: ["ingest:/ingest:ro"]

  web:
    <<: *service
    # Other containers can reach the dashboard, so it needs a token. Unless one is set, it makes its own.
    entrypoint:
      - sh
      - -ec
      - |
        test -s /data/token || python -c 'import secrets; print(secrets.token_hex(16))' >/data/token
        export NEWSGLOBE_WEB_TOKEN="$${NEWSGLOBE_WEB_TOKEN:-$$(cat /data/token)}"
        until test -n "$$NEWSGLOBE_SECRET_KEY" || test -s /ingest/secret.key; do sleep 1; done
        export NEWSGLOBE_SECRET_KEY="$${NEWSGLOBE_SECRET_KEY:-$$(cat /ingest/secret.key)}"
        exec newsglobe run web
    ports: ["127.0.0.1:8080:8080"]
    # It encrypts the addresses that are added on the Feeds page, so it needs the key of ingest.
    volumes: ["web:/data", "ingest:/ingest:ro"]

volumes:
  kafka:
  redis:
  ingest:
  imaging:
  events:
  web:
