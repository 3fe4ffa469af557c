# What every worker has in common. Its domain comes from its secret.
resources: [../service, scaling.yaml]
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/args, value: [worker, $(SKILLBUS_DOMAIN)] }
