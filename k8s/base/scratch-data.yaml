# These services keep their state in Kafka and Redis.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      volumes:
        - {name: data, emptyDir: {}}
