import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";

/**
 * Whether the free text names something that exists, such as a product. "Get me two mugs" and "get me a taxi" look
 * alike, and only the skill's own look-up can tell them apart. Nothing is changed.
 */
export async function namesSomething({ profile, request, spoken }: Sheet, hearing: Hearing): Promise<boolean> {
  const { card, body, slots } = profile;
  const isComplete = slots.every(({ name, required }) => !required || request.params[name] !== undefined);
  const isOffered = hearing.around.offers.find(card.name)?.standing === "offered";
  if (card.effect === "write" || !body || spoken.size === 0 || !isComplete || !isOffered) return false;
  const call = { skill: card.name, version: card.version, domain: card.domain, params: request.params };
  const { status, entities } = await hearing.around.look(call, {
    preview: card.effect !== "read",
    locale: hearing.locale,
  });
  return entities.length > 0 || (status === "done" && card.effect !== "read");
}
