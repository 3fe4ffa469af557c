import { idKey } from "@skillbus/language";
import { shapeOf } from "../fill/ids.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { namesSomething } from "./probe.ts";

/** The id parameter that a sheet filled with an id as typed, of which nothing is known yet. */
export const typedId = (sheet: Sheet) => sheet.slots("id").find(({ name }) => sheet.entities.get(name)?.label === "");

/** "Cancel X1" names no kind of thing. How much likelier the skill is for X1 being, or looking like, one of its own. */
export async function ownership(sheet: Sheet, hearing: Hearing): Promise<number> {
  const { body } = sheet.profile;
  const isBodyAnId = body && sheet.said.ids.some(({ value }) => value === sheet.request.params[body.name]);
  if (isBodyAnId && (await namesSomething(sheet, hearing))) return 100;
  const slot = typedId(sheet);
  if (!slot?.schema.candidates) return 1;
  const id = String(sheet.request.params[slot.name]);
  const pool = await hearing.candidates(slot);
  if (pool.some((entity) => idKey(entity.id) === idKey(id))) return 100;
  if (pool.some((entity) => shapeOf(entity.id) === shapeOf(id))) return 20;
  return pool.length > 0 ? 0.3 : 1;
}
