resources: [../service, service.yaml]
nameSuffix: -gateway
labels: [{ pairs: { app: gateway }, includeSelectors: true }]
replicas: [{ name: skillbus, count: 2 }]
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/args, value: [gateway] }
      - { op: add, path: /spec/template/spec/containers/0/envFrom/-, value: { secretRef: { name: gateway } } }
