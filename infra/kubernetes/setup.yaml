apiVersion: batch/v1
kind: Job
metadata: { name: setup }
spec:
  # A finished job removes itself, so the next apply runs it again.
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      securityContext: { runAsNonRoot: true, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: skillbus
          image: skillbus
          args: [setup, "--built-in=tasks,orders,queries", --replicas=3, --wait=300, --config=/tmp/config]
          envFrom: [{ secretRef: { name: setup } }]
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
          volumeMounts: [{ name: tmp, mountPath: /tmp }]
      volumes: [{ name: tmp, emptyDir: { medium: Memory } }]
