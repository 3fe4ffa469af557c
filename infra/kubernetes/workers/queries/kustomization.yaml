resources: [../../worker]
nameSuffix: -queries
labels: [{ pairs: { app: worker-queries }, includeSelectors: true }]
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/envFrom/-, value: { secretRef: { name: worker-queries } } }
  - target: { kind: ScaledObject }
    patch: |
      - { op: add, path: /spec/scaleTargetRef/name, value: skillbus-queries }
      - { op: add, path: /spec/triggers/0/metadata/consumer, value: queries }
