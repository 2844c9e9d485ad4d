# One replica of each service, with a Kafka and a Redis of its own: one copy of the data, and no TLS.
# Both servers take their password from the Secret `servers`. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: newsglobe
resources:
  - ../base
  - kafka.yaml
  - redis.yaml
  - network-policy.yaml
patches:
  - path: passwords.yaml
    target: {group: apps, labelSelector: app.kubernetes.io/name=newsglobe}
  - target: {group: apps}
    patch: '[{"op": "replace", "path": "/spec/replicas", "value": 1}]'
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - NEWSGLOBE_KAFKA=kafka.newsglobe.svc:9092
      - NEWSGLOBE_KAFKA_SECURITY_PROTOCOL=SASL_PLAINTEXT
      - NEWSGLOBE_KAFKA_USERNAME=newsglobe
  - name: kafka
    envs: [kafka.env]
    literals:
      - KAFKA_LISTENERS=INTERNAL://0.0.0.0:9092,CONTROLLER://127.0.0.1:9093
      - KAFKA_ADVERTISED_LISTENERS=INTERNAL://kafka.newsglobe.svc:9092
