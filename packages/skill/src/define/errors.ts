import type { Entity, Localized, Params } from "@skillbus/protocol";

/** A rule said no. The run is rolled back, the user reads `text` as it is, and no breaker is charged. */
export class Refusal extends Error {
  readonly code: string;
  readonly text: string | Localized;
  /** The parameter for which another value could succeed. The user is asked for one. */
  readonly param: string | undefined;
  /** The values to offer for `param`. */
  readonly options: Entity[];
  /** For a preview: parameters to hold, in case an earlier skill of the plan removes the obstacle. */
  readonly pin: Params | undefined;

  constructor(
    code: string,
    text: string | Localized,
    { param, options = [], pin }: Partial<Pick<Refusal, "param" | "options" | "pin">> = {},
  ) {
    super(code);
    this.code = code;
    this.text = text;
    this.param = param;
    this.options = options;
    this.pin = pin;
  }
}

/** The call certainly did nothing, and another attempt may work. */
export class TransientError extends Error {}
