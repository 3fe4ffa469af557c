apiVersion: v1
kind: Service
metadata: { name: nats }
spec:
  clusterIP: None
  # A node is ready only once it has found its peers.
  publishNotReadyAddresses: true
  selector: { app: nats }
  ports:
    - { name: client, port: 4222 }
    - { name: routes, port: 6222 }
    - { name: monitor, port: 8222 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: nats }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: nats } }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: nats }
spec:
  serviceName: nats
  replicas: 3
  podManagementPolicy: Parallel
  selector: { matchLabels: { app: nats } }
  template:
    metadata: { labels: { app: nats } }
    spec:
      automountServiceAccountToken: false
      securityContext: { runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app: nats } }
      containers:
        - name: nats
          image: nats:2.15-alpine
          args:
            - --config=/etc/nats/nats.conf
            - --server_name=$(POD_NAME)
            - --cluster_name=skillbus
            - --cluster=nats://route:$(ROUTE_PASSWORD)@0.0.0.0:6222
            - --routes=nats://route:$(ROUTE_PASSWORD)@nats-0.nats:6222,nats://route:$(ROUTE_PASSWORD)@nats-1.nats:6222,nats://route:$(ROUTE_PASSWORD)@nats-2.nats:6222
          env: [{ name: POD_NAME, valueFrom: { fieldRef: { fieldPath: metadata.name } } }]
          envFrom: [{ secretRef: { name: nats-routes } }]
          readinessProbe: { httpGet: { path: /healthz, port: 8222 } }
          livenessProbe: { httpGet: { path: "/healthz?js-enabled-only=true", port: 8222 }, initialDelaySeconds: 60 }
          resources: { requests: { cpu: 100m, memory: 256Mi } }
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: config, mountPath: /etc/nats }
            - { name: data, mountPath: /data }
      volumes:
        - name: config
          projected:
            sources:
              - configMap: { name: nats }
              - secret: { name: nats-users, items: [{ key: nats-users.conf, path: config/nats-users.conf }] }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } }
