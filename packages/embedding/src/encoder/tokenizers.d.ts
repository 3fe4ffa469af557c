/** The package's own declarations import without file extensions, so they do not resolve under NodeNext. */
declare module "@huggingface/tokenizers" {
  export class Unigram {
    constructor(config: object, endToken: string);
    tokens_to_ids: Map<string, number>;
    encode(words: string[]): string[];
  }

  export class Tokenizer {
    constructor(definition: object, config: object);
    model: Unigram;
    encode(text: string): { ids: number[] };
  }
}
