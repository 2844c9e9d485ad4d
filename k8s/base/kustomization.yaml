# The services, against a Kafka and a Redis that you already run. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: newsglobe
resources:
  - namespace.yaml
  - workers.yaml
  - imaging.yaml
  - events.yaml
  - web.yaml
  - disruption-budgets.yaml
  - network-policies.yaml
labels:
  - pairs: {app.kubernetes.io/name: newsglobe}
    includeSelectors: false
    includeTemplates: true
patches:
  - path: pod.yaml
    target: {group: apps}
  - path: scratch-data.yaml
    target: {kind: Deployment}
images:
  - {name: newsglobe, newTag: 0.2.0}
configMapGenerator:
  - name: settings
    literals:
      - NEWSGLOBE_KAFKA=kafka.kafka.svc:9092
      # A URL with a password belongs in the Secret `credentials`, which overrides this one.
      - NEWSGLOBE_REDIS=redis://redis.redis.svc:6379/0
