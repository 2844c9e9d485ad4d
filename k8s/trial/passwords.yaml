# How the services sign in to the trial's servers.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: newsglobe
          env:
            - name: NEWSGLOBE_KAFKA_PASSWORD
              valueFrom:
                secretKeyRef: {name: servers, key: kafka}
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: {name: servers, key: redis}
            - name: NEWSGLOBE_REDIS
              value: redis://:$(REDIS_PASSWORD)@redis.newsglobe.svc:6379/0
