import { type Format, Refusal, z } from "@skillbus/skill";

/** Pinned by the preview, so that a yes covers the sum that was shown and no other. */
export const agreedTotalParameter = z
  .int()
  .min(0)
  .optional()
  .meta({
    description: "The total in cents that the user was shown. Any other total is refused.",
    label: { en: "total", zh: "金额" },
    readOnly: true,
  });

export function requireAgreed(agreed: number | undefined, total: number, { money }: Format): void {
  if (agreed === undefined || agreed === total) return;
  throw new Refusal("total_changed", {
    en: `The total has changed from ${money(agreed)} to ${money(total)}, so I have done nothing. Ask again if you still want it.`,
    zh: `金额已从 ${money(agreed)} 变为 ${money(total)}，因此没有执行。如果仍要办理，请再告诉我一次。`,
  });
}
