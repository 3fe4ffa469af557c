import { join } from "node:path";
import { loadBert, MAX_TOKENS } from "./bert.ts";
import { modelFiles, readArchitecture } from "./model-files.ts";
import { Tensors } from "./safetensors.ts";
import { loadTokenizer } from "./tokenizer.ts";

/** More than `MAX_TOKENS` tokens ever cover, so that the tokenizer's work is bounded too. */
const MAX_CHARACTERS = 10 * MAX_TOKENS;

/** Loads the model in a folder. Both loading and encoding block, so this belongs in a thread of its own. */
export function loadEncoder(folder: string): (text: string) => Float32Array {
  const encode = loadBert(readArchitecture(folder), new Tensors(join(folder, modelFiles.weights)));
  const tokenize = loadTokenizer(folder);
  return (text) => {
    const ids = tokenize(text.slice(0, MAX_CHARACTERS));
    return encode(ids.length > MAX_TOKENS ? ids.toSpliced(MAX_TOKENS - 1, ids.length - MAX_TOKENS) : ids);
  };
}
