apiVersion: v1
kind: Namespace
metadata:
  name: skillbus
  labels: { pod-security.kubernetes.io/enforce: restricted }
