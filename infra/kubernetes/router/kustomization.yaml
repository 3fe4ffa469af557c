resources: [../service]
nameSuffix: -router
labels: [{ pairs: { app: router }, includeSelectors: true }]
replicas: [{ name: skillbus, count: 2 }]
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/args, value: [router] }
      - { op: add, path: /spec/template/spec/containers/0/envFrom/-, value: { secretRef: { name: router } } }
      # Room for the embedding models.
      - { op: add, path: /spec/template/spec/containers/0/resources, value: { requests: { cpu: 500m, memory: 1Gi }, limits: { memory: 2Gi } } }
