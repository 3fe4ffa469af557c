import { Tokenizer, Unigram } from "@huggingface/tokenizers";
import { modelFiles, readModelJson } from "./model-files.ts";

type Piece = [text: string, score: number];

/** SentencePiece's own limit on a piece, in characters. */
const LONGEST_PIECE = 16;

export function loadTokenizer(folder: string): (text: string) => number[] {
  const definition = readModelJson(folder, modelFiles.tokenizer) as {
    model: { type: string; vocab: Piece[]; unk_id: number };
  };
  const config = readModelJson(folder, modelFiles.tokenizerConfig);
  const { model } = definition;
  if (model.type !== "Unigram") {
    const tokenizer = new Tokenizer(definition, config);
    return (text) => tokenizer.encode(text).ids;
  }

  // The library's trie over 250,000 pieces takes over a second and 150 MB to build. Only the pieces that occur in a
  // text can matter to it, so each text is given a vocabulary of just those.
  const ids = new Map(model.vocab.map(([piece], id) => [piece, id]));
  const special = model.vocab.slice(0, model.unk_id + 1);
  const tokenizer = new Tokenizer({ ...definition, model: { ...model, vocab: special } }, config);
  tokenizer.model.encode = (words: string[]) => {
    const pieces = words.flatMap(substrings).flatMap((piece) => ids.get(piece) ?? []);
    const vocab = [...special, ...pieces.map((id) => model.vocab[id] as Piece)];
    return new Unigram({ ...model, vocab }, "").encode(words);
  };
  tokenizer.model.tokens_to_ids = ids;
  return (text) => tokenizer.encode(text).ids;
}

function substrings(word: string): string[] {
  const characters = [...word];
  return characters.flatMap((_, start) =>
    characters.slice(start, start + LONGEST_PIECE).map((_, last, run) => run.slice(0, last + 1).join("")),
  );
}
