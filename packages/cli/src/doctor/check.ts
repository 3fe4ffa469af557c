/** Resolves with what it found, and throws with what is wrong and what to do. */
export type Check = () => Promise<string | { warning: string }>;

export type Checks = Record<string, Check>;
