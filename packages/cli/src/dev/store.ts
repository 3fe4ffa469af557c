import { type Database, UsageError } from "@skillbus/runtime";

interface StoreOptions {
  store?: string | undefined;
  builtIn?: string[] | undefined;
  report?: ((progress: string) => void) | undefined;
}

/** Reads the store file now, so that a bad one starts nothing, and returns the step that loads it into a new shop. */
export async function prepareStore({ store: file, builtIn, report }: StoreOptions) {
  const hasOrders = builtIn?.includes("orders") ?? true;
  if (file && !hasOrders) throw new UsageError("--store needs the orders domain, which --built-in leaves out.");
  const store = file ? await (await import("@skillbus/orders")).readStore(file) : undefined;
  return async (owner: Database): Promise<void> => {
    if (!hasOrders) return;
    const { demoStore, loadStore } = await import("@skillbus/orders");
    const loaded = await loadStore(owner.db, store ?? demoStore);
    if (file && !loaded) report?.(`The database already has a store, so ${file} was not loaded.`);
  };
}
