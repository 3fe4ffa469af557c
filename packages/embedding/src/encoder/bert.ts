import { createAttention } from "./attention.ts";
import { addAndNormalize, gelu, type Norm } from "./layers.ts";
import { Matrices } from "./matrices.ts";
import type { Architecture } from "./model-files.ts";
import type { Tensors } from "./safetensors.ts";

/** Attention costs the square of this, and a request is plain from its opening. */
export const MAX_TOKENS = 96;

/** The forward pass of a BERT-like encoder: from at most `MAX_TOKENS` token ids to one pooled vector. */
export function loadBert(architecture: Architecture, tensors: Tensors): (ids: number[]) => Float32Array {
  const { hidden_size: width, intermediate_size: wide, num_hidden_layers: depth } = architecture;
  const heads = architecture.num_attention_heads;
  const layerBytes = 2 * (4 * width * width + 2 * width * wide) + 8 * (5 * width + wide);
  const stateBytes = 4 * MAX_TOKENS * (6 * width + wide + heads);
  const matrices = new Matrices({ bytes: depth * layerBytes + stateBytes, rows: MAX_TOKENS, width: wide });
  const perToken = (size = width) => matrices.floats(MAX_TOKENS * size);
  const [state, change, inner] = [perToken(), perToken(), perToken(wide)];
  const attention = createAttention(matrices, width, heads, MAX_TOKENS);

  const linear = (name: string) => matrices.linear(tensors.read(`${name}.weight`), tensors.read(`${name}.bias`));
  const norm = (name: string): Norm => ({
    weight: tensors.read(`${name}.LayerNorm.weight`),
    bias: tensors.read(`${name}.LayerNorm.bias`),
    epsilon: architecture.layer_norm_eps,
  });
  const layers = Array.from({ length: depth }, (_, index) => `encoder.layer.${index}`).map((layer) => ({
    query: linear(`${layer}.attention.self.query`),
    key: linear(`${layer}.attention.self.key`),
    value: linear(`${layer}.attention.self.value`),
    attended: linear(`${layer}.attention.output.dense`),
    attendedNorm: norm(`${layer}.attention.output`),
    widen: linear(`${layer}.intermediate.dense`),
    narrow: linear(`${layer}.output.dense`),
    outputNorm: norm(`${layer}.output`),
  }));
  const inputNorm = norm("embeddings");
  const places = placeVectors(architecture, tensors);

  return (ids) => {
    const tokens = ids.length;
    const pooled = architecture.pooling_mode_cls_token ? 1 : tokens;
    for (const [at, id] of ids.entries()) state.set(tensors.read("embeddings.word_embeddings.weight", id), at * width);
    addAndNormalize(state, places, tokens, inputNorm);
    for (const layer of layers) {
      // Of the last layer, only the tokens that are pooled matter.
      const rows = layer === layers.at(-1) ? pooled : tokens;
      layer.query(state, attention.queries, rows);
      layer.key(state, attention.keys, tokens);
      layer.value(state, attention.values, tokens);
      attention.run(tokens, rows);
      layer.attended(attention.result, change, rows);
      addAndNormalize(state, change, rows, layer.attendedNorm);
      layer.widen(state, inner, rows);
      gelu(inner, rows * wide);
      layer.narrow(inner, change, rows);
      addAndNormalize(state, change, rows, layer.outputNorm);
    }
    const sum = new Float32Array(width);
    for (let start = 0; start < pooled * width; start += width) {
      for (let at = 0; at < width; at++) (sum[at] as number) += state[start + at] as number;
    }
    return sum;
  };
}

/** What is added to a token for its place in the text. RoBERTa counts places from just past its padding id. */
function placeVectors({ model_type, pad_token_id, hidden_size: width }: Architecture, tensors: Tensors): Float32Array {
  const first = model_type === "bert" ? 0 : pad_token_id + 1;
  const segment = tensors.read("embeddings.token_type_embeddings.weight", 0);
  return tensors
    .read("embeddings.position_embeddings.weight")
    .slice(first * width, (first + MAX_TOKENS) * width)
    .map((value, at) => value + (segment[at % width] as number));
}
