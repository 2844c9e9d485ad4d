# docker compose up --build --wait
# The dashboard is at http://127.0.0.1:8080. Its password: docker compose exec web cat /data/token
# Kafka's, for the user newsglobe: docker compose exec web cat /secrets/newsglobe_kafka_password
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
    NEWSGLOBE_KAFKA_SECURITY_PROTOCOL: SASL_PLAINTEXT
    NEWSGLOBE_KAFKA_USERNAME: newsglobe
    NEWSGLOBE_SECRETS_FOLDER: /secrets
  volumes: [&secrets "secrets:/secrets:ro"]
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
    # Any user of the host can reach a container's ports, so the first start makes passwords for both servers.
    command:
      - bash
      - -ec
      - |
        cd /etc/kafka/secrets
        generate() { head -c 16 /dev/urandom | od -An -tx1 | tr -d ' \n'; }
        test -s newsglobe_kafka_password || generate >newsglobe_kafka_password
        test -s redis_password || generate >redis_password
        echo "requirepass $$(<redis_password)" >redis.conf
        echo "redis://:$$(<redis_password)@redis:6379/0" >newsglobe_redis
        password=\"$$(<newsglobe_kafka_password)\"
        login="org.apache.kafka.common.security.plain.PlainLoginModule required"
        login+=" username=newsglobe password=$$password user_newsglobe=$$password;"
        export KAFKA_LISTENER_NAME_{INTERNAL,HOST}_PLAIN_SASL_JAAS_CONFIG="$$login"
        exec /etc/kafka/docker/run
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data", "secrets:/etc/kafka/secrets"]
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
      [redis-server, /secrets/redis.conf, --port, "6379", --protected-mode, "no", --dir, /data,
       --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes: ["redis:/data", *secrets]
    depends_on:
      kafka: {condition: service_healthy}
    healthcheck:
      test: [CMD, redis-cli, -p, "6379", ping]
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
    volumes: ["ingest:/data", *secrets]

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
    volumes: ["imaging:/data", *secrets]

  events:
    <<: *service
    command: [run, events]
    volumes: ["events:/data", *secrets]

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
    volumes: ["ingest:/ingest:ro", *secrets]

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
    volumes: ["web:/data", "ingest:/ingest:ro", *secrets]

volumes:
  secrets:
  kafka:
  redis:
  ingest:
  imaging:
  events:
  web:
