apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: skillbus }
spec:
  scaleTargetRef: { name: skillbus }
  # Never zero: a domain with no worker leaves the catalog, so no backlog would ever wake it.
  minReplicaCount: 1
  maxReplicaCount: 8
  pollingInterval: 5
  triggers:
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats.skillbus.svc.cluster.local:8222
        account: SKILLBUS
        stream: SKILLBUS_INTENTS
        lagThreshold: "50"
