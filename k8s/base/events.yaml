# Each replica keeps the opening words of every item, and with a volume need not read them again at each start.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: events
spec:
  replicas: 2
  serviceName: events
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/component: events}
  template:
    metadata:
      labels: {app.kubernetes.io/component: events}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, events]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1Gi}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
