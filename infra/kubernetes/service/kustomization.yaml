# What the router, the gateway and every worker have in common. Each sets its own name, arguments and secret.
resources: [deployment.yaml]
