# kubectl apply -k infra. docs/deployment.md has the commands that fill config/ first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: skillbus

resources:
  - kubernetes/namespace.yaml
  - kubernetes/nats.yaml
  - kubernetes/setup.yaml
  - kubernetes/router
  - kubernetes/gateway
  - kubernetes/workers/tasks
  - kubernetes/workers/orders
  - kubernetes/workers/queries

images:
  - { name: skillbus, newName: registry.example.com/skillbus, newTag: 0.1.0 }

configMapGenerator:
  - name: nats
    files: [nats.conf]
  - name: settings
    literals: [SKILLBUS_HEALTH_PORT=8081, SKILLBUS_TIMEZONE=UTC]

# A generated name holds a hash of its content, so a changed file rolls the pods that use it.
secretGenerator:
  - { name: setup, envs: [config/setup.env], files: [SKILLBUS_SECRET=config/secret] }
  - { name: nats-routes, envs: [config/nats-routes.env] }
  - { name: nats-users, files: [config/nats-users.conf] }
  - { name: router, envs: [config/router.env] }
  - { name: gateway, envs: [config/gateway.env] }
  - { name: worker-tasks, envs: [config/worker-tasks.env] }
  - { name: worker-orders, envs: [config/worker-orders.env] }
  - { name: worker-queries, envs: [config/worker-queries.env] }
