import { hash } from "node:crypto";
import { z } from "zod";

export const Stage = z.enum(["off", "shadow", "5", "50", "live"]);
export type Stage = z.infer<typeof Stage>;

/** A user's place is fixed for each skill, so whoever has it at 5 keeps it at 50. Guests wait for `live`. */
export function stageIncludes(stage: Stage, skill: string, userId: string | undefined): boolean {
  if (stage === "live") return true;
  if (stage === "off" || stage === "shadow" || userId === undefined) return false;
  return hash("sha256", `${skill}:${userId}`, "buffer").readUInt32BE() % 100 < Number(stage);
}
