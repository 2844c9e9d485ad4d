# Optional: scales the tokenizer and the classifier on consumer lag. It needs KEDA in the cluster.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [scaled-objects.yaml]
patches:
  # Otherwise each `kubectl apply` would undo the scaling.
  - target: {kind: Deployment, name: tokenizer|classifier}
    patch: '[{"op": "remove", "path": "/spec/replicas"}]'
