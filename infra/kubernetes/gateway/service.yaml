apiVersion: v1
kind: Service
metadata: { name: skillbus }
spec:
  ports: [{ name: http, port: 80, targetPort: 8080 }]
