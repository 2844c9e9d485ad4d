# Each replica keeps its own SQLite file, and with a volume need not rebuild it at each start.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  replicas: 2
  serviceName: web
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/component: web}
  template:
    metadata:
      labels: {app.kubernetes.io/component: web}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, web]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1Gi}
          env:
            - name: NEWSGLOBE_WEB_TOKEN
              valueFrom:
                secretKeyRef: {name: dashboard, key: token}
            - name: NEWSGLOBE_SECRET_KEY
              valueFrom:
                secretKeyRef: {name: feed-key, key: key}
          ports:
            - {name: http, containerPort: 8080}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {app.kubernetes.io/component: web}
  # A browser stays with one replica, since each reads the stream at its own pace.
  sessionAffinity: ClientIP
  ports:
    - {name: http, port: 8080, targetPort: http}
