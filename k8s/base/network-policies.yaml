# The services may reach DNS, Kafka and Redis, and be reached for metrics. All else is denied.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: newsglobe}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {newsglobe/metrics: allowed}
      ports:
        - {port: 9100}
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    # Change these ports, and add a `to`, to suit your servers.
    - ports:
        - {port: 9092, endPort: 9096}
        - {port: 6379, endPort: 6380}
---
# The dashboard fetches a feed to preview it. Behind a proxy, allow the proxy's address here.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ingest-to-public-feeds
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [ingest, alerts, web]}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: {cidr: "2000::/3"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dashboard
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: web}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {newsglobe/dashboard: allowed}
      ports:
        - {port: 8080}
