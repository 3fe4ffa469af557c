import { createHmac, timingSafeEqual } from "node:crypto";

export function sign(key: string, data: Uint8Array | string): string {
  return createHmac("sha256", key).update(data).digest("base64url");
}

export function isSigned(key: string, data: Uint8Array | string, signature: string): boolean {
  const expected = Buffer.from(sign(key, data));
  const given = Buffer.from(signature);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** A worker holds only its own domain's key, so it can forge neither another domain's intents nor a grant. */
export function domainKey(signingKey: string, domain: string): string {
  return sign(signingKey, `domain:${domain}`);
}
