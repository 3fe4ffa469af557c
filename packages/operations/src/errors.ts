/** An admin request that was turned down and changed nothing. Its message is for the operator. */
export class Declined extends Error {
  readonly code: "invalid" | "not_found" | "conflict" | "gate_closed" | "regression" | "unavailable";

  constructor(code: Declined["code"], message: string) {
    super(message);
    this.code = code;
  }
}
