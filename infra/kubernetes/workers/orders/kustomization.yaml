resources: [../../worker]
nameSuffix: -orders
labels: [{ pairs: { app: worker-orders }, includeSelectors: true }]
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/envFrom/-, value: { secretRef: { name: worker-orders } } }
  - target: { kind: ScaledObject }
    patch: |
      - { op: add, path: /spec/scaleTargetRef/name, value: skillbus-orders }
      - { op: add, path: /spec/triggers/0/metadata/consumer, value: orders }
