import type { Domain } from "@skillbus/skill";

const loaders = {
  tasks: async () => (await import("@skillbus/tasks")).tasks,
  orders: async () => (await import("@skillbus/orders")).orders,
  queries: async () => (await import("@skillbus/queries")).queries,
  ops: async () => (await import("@skillbus/ops")).ops,
};

export const builtInNames = Object.keys(loaders);

/** Imports only the domains named, so that a worker holds no other domain's code. */
export function loadBuiltIn(names: string[] = builtInNames): Promise<Domain[]> {
  return Promise.all(Object.entries(loaders).flatMap(([name, load]) => (names.includes(name) ? [load()] : [])));
}
