/** Sizes past which input is refused. Each sits well above what a person types or an app sends. */
export const limits = {
  eventBytes: 64 * 1024,
  eventDepth: 16,
  textLength: 8000,
  idLength: 200,
  planLength: 5,
  /** Unanswered events in one conversation. */
  backlog: 200,
  /** A skill's result must fit in one NATS message along with its reply. */
  resultBytes: 512 * 1024,
} as const;
