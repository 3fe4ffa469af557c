import { searchWords } from "@skillbus/shop";
import { idKey } from "@skillbus/skill";
import { sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { PostgresJsDatabase } from "drizzle-orm/postgres-js";
import { customers, orders, products } from "./schema.ts";
import { type Store, totalOf } from "./store-file.ts";

/** Postgres takes 65,535 parameters in a statement. */
const ROWS_IN_A_STATEMENT = 1000;

/**
 * Loads a store in one transaction, as the owner of the tables. Returns false, having changed nothing, when the
 * database already holds one.
 */
export async function loadStore(db: PostgresJsDatabase, store: Store): Promise<boolean> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select set_config('skillbus.loading', 'on', true), pg_advisory_xact_lock(hashtext('store'))`);
    if ((await tx.$count(products)) + (await tx.$count(customers)) > 0) return false;

    async function insert<Table extends PgTable>(table: Table, rows: Table["$inferInsert"][]): Promise<void> {
      for (let from = 0; from < rows.length; from += ROWS_IN_A_STATEMENT) {
        await tx.insert(table).values(rows.slice(from, from + ROWS_IN_A_STATEMENT));
      }
    }
    await insert(customers, store.users);
    await insert(products, productRows(store));
    await insert(orders, orderRows(store));
    // Prepared statements keep their plans, so the first ones must not be made for empty tables.
    await tx.execute(sql`analyze ${customers}, ${products}, ${orders}`);
    return true;
  });
}

function productRows(store: Store) {
  return store.products.map((product) => ({ ...product, key: idKey(product.sku), words: searchWords(product.name) }));
}

function orderRows(store: Store) {
  const bySku = new Map(store.products.map(({ sku, name }) => [idKey(sku), { sku, name }]));
  return store.orders.map(({ address, items, ...order }) => ({
    ...order,
    ...address,
    key: idKey(order.id),
    items: items.map((item) => ({ name: item.sku, ...item, ...bySku.get(idKey(item.sku)) })),
    total: totalOf(items),
  }));
}
