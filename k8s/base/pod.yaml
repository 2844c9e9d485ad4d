# What the pods of all the services share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      automountServiceAccountToken: false
      # A Service named newsglobe-web, say, would otherwise set NEWSGLOBE_WEB_PORT.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: newsglobe}
          matchLabelKeys: [app.kubernetes.io/component]
      containers:
        - name: newsglobe
          envFrom:
            - configMapRef: {name: settings}
            - secretRef: {name: credentials, optional: true}
          ports:
            - {name: health, containerPort: 9100}
          startupProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 2
            failureThreshold: 60
          # Fails when work stands still, but not while Kafka or Redis is away.
          livenessProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 15
            timeoutSeconds: 5
            failureThreshold: 4
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 5
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            - {name: certificates, mountPath: /certificates, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: certificates
          secret: {secretName: certificates, optional: true, defaultMode: 0440}
