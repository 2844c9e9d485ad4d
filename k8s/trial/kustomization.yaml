# One replica of each service, with a Kafka and a Redis of its own: one copy of the data, and no TLS.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: newsglobe
resources:
  - ../base
  - kafka.yaml
  - redis.yaml
  - network-policy.yaml
patches:
  - target: {group: apps}
    patch: '[{"op": "replace", "path": "/spec/replicas", "value": 1}]'
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - NEWSGLOBE_KAFKA=kafka.newsglobe.svc:9092
      - NEWSGLOBE_REDIS=redis://redis.newsglobe.svc:6379/0
  - name: kafka
    envs: [kafka.env]
    literals:
      - KAFKA_LISTENERS=INTERNAL://0.0.0.0:9092,CONTROLLER://127.0.0.1:9093
      - KAFKA_ADVERTISED_LISTENERS=INTERNAL://kafka.newsglobe.svc:9092
