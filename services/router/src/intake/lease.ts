import type { Sql } from "@skillbus/store";

export const INTAKE_LEASE_MS = 3000;

/** Takes the intake if nobody holds it. The epoch that it returns fences every earlier holder. */
export async function takeIntake(sql: Sql): Promise<number | undefined> {
  const [taken] = await sql<{ epoch: number }[]>`
    update skillbus.intake set epoch = epoch + 1, lease_until = now() + ${INTAKE_LEASE_MS} * interval '1 ms'
    where lease_until <= now() returning epoch`;
  return taken?.epoch;
}

/** False when another router has taken over. Zero hands the intake back. */
export async function extendIntake(sql: Sql, epoch: number, ms: number): Promise<boolean> {
  const { count } =
    await sql`update skillbus.intake set lease_until = now() + ${ms} * interval '1 ms' where epoch = ${epoch}`;
  return count > 0;
}
