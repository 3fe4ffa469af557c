apiVersion: apps/v1
kind: Deployment
metadata: { name: skillbus }
spec:
  template:
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30
      securityContext: { runAsNonRoot: true, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: skillbus
          image: skillbus
          envFrom: [{ configMapRef: { name: settings } }]
          readinessProbe: { httpGet: { path: /readyz, port: 8081 }, periodSeconds: 5, timeoutSeconds: 3 }
          livenessProbe: { httpGet: { path: /healthz, port: 8081 }, failureThreshold: 6, timeoutSeconds: 3 }
          resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 512Mi } }
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: scratch, mountPath: /tmp, subPath: tmp }
            - { name: scratch, mountPath: /cache, subPath: cache }
      volumes: [{ name: scratch, emptyDir: {} }]
