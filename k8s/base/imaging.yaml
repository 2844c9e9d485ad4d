# Each replica keeps its own index, and with a volume need not rebuild it at each start.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: imaging
spec:
  replicas: 2
  serviceName: imaging
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/component: imaging}
  template:
    metadata:
      labels: {app.kubernetes.io/component: imaging}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, imaging]
          resources:
            requests: {cpu: 100m, memory: 512Mi}
            limits: {memory: 4Gi}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
