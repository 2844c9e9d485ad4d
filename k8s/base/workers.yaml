apiVersion: apps/v1
kind: Deployment
metadata:
  name: ingest
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: ingest}
  template:
    metadata:
      labels: {app.kubernetes.io/component: ingest}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, ingest]
          env:
            # Required, since a key that a pod made for itself would be lost with the pod.
            - name: NEWSGLOBE_SECRET_KEY
              valueFrom:
                secretKeyRef: {name: feed-key, key: key}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
            limits: {memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: alerts
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: alerts}
  template:
    metadata:
      labels: {app.kubernetes.io/component: alerts}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, alerts]
          env:
            # It opens the addresses of destinations.
            - name: NEWSGLOBE_SECRET_KEY
              valueFrom:
                secretKeyRef: {name: feed-key, key: key}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
            limits: {memory: 768Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tokenizer
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: tokenizer}
  template:
    metadata:
      labels: {app.kubernetes.io/component: tokenizer}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, tokenizer]
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dictionary
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: dictionary}
  template:
    metadata:
      labels: {app.kubernetes.io/component: dictionary}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, dictionary]
          resources:
            requests: {cpu: 200m, memory: 384Mi}
            limits: {memory: 2Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: classifier
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: classifier}
  template:
    metadata:
      labels: {app.kubernetes.io/component: classifier}
    spec:
      containers:
        - name: newsglobe
          image: newsglobe
          args: [run, classifier]
          resources:
            requests: {cpu: 100m, memory: 320Mi}
            limits: {memory: 1Gi}
