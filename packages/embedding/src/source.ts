/** Where vectors come from: a model in a thread, or an endpoint. */
export interface Source {
  /** Changes whenever the same text could get another vector. */
  identity: string;
  /** A `background` job gives way to messages that are waiting. */
  embed(texts: string[], background: boolean): Promise<Float32Array[]>;
  close(): Promise<void>;
}
