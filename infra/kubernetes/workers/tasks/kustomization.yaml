resources: [../../worker]
nameSuffix: -tasks
labels: [{ pairs: { app: worker-tasks }, includeSelectors: true }]
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/envFrom/-, value: { secretRef: { name: worker-tasks } } }
  - target: { kind: ScaledObject }
    patch: |
      - { op: add, path: /spec/scaleTargetRef/name, value: skillbus-tasks }
      - { op: add, path: /spec/triggers/0/metadata/consumer, value: tasks }
