apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: tokenizer
  namespace: newsglobe
spec:
  scaleTargetRef: {name: tokenizer}
  minReplicaCount: 1
  # No more than NEWSGLOBE_PARTITIONS can share the work.
  maxReplicaCount: 4
  triggers:
    - type: kafka
      metadata:
        bootstrapServersFromEnv: NEWSGLOBE_KAFKA
        consumerGroup: newsglobe.tokenizer
        lagThreshold: "20000"  # Items.
        offsetResetPolicy: earliest
        version: 3.0.0  # Kafka 4 no longer speaks KEDA's default, 1.0.0.
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: classifier
  namespace: newsglobe
spec:
  scaleTargetRef: {name: classifier}
  minReplicaCount: 1
  # No more than NEWSGLOBE_PARTITIONS can share the work.
  maxReplicaCount: 4
  triggers:
    - type: kafka
      metadata:
        bootstrapServersFromEnv: NEWSGLOBE_KAFKA
        consumerGroup: newsglobe.classifier
        lagThreshold: "200"  # Batches of items.
        offsetResetPolicy: earliest
        version: 3.0.0  # Kafka 4 no longer speaks KEDA's default, 1.0.0.
