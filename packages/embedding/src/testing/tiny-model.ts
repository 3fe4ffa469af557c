import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const WIDTH = 16;
const WIDE = 32;
const HEADS = 2;
const LAYERS = 2;
const PIECES = [
  "<s>",
  "<pad>",
  "</s>",
  "<unk>",
  "▁",
  "▁re",
  "fund",
  "▁refund",
  "▁my",
  "▁order",
  "s",
  "退",
  "款",
  "退款",
];

/** A real XLM-RoBERTa model in every file, with seeded random weights that all three number formats hold exactly. */
export function tinyModel({ type = "xlm-roberta", cls = false, dtype = "F32" } = {}) {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return ((seed % 129) - 64) / 128;
  };
  const tensors = {};
  const add = (name, ...shape) => {
    tensors[name] = { shape, values: Array.from({ length: shape.reduce((a, b) => a * b) }, random) };
  };
  const addPair = (name, ...shape) => {
    add(`${name}.weight`, ...shape);
    add(`${name}.bias`, shape[0]);
  };
  add("embeddings.word_embeddings.weight", PIECES.length, WIDTH);
  add("embeddings.position_embeddings.weight", 130, WIDTH);
  add("embeddings.token_type_embeddings.weight", 2, WIDTH);
  addPair("embeddings.LayerNorm", WIDTH);
  for (let index = 0; index < LAYERS; index++) {
    const layer = `encoder.layer.${index}`;
    for (const part of ["self.query", "self.key", "self.value", "output.dense"])
      addPair(`${layer}.attention.${part}`, WIDTH, WIDTH);
    addPair(`${layer}.attention.output.LayerNorm`, WIDTH);
    addPair(`${layer}.intermediate.dense`, WIDE, WIDTH);
    addPair(`${layer}.output.dense`, WIDTH, WIDE);
    addPair(`${layer}.output.LayerNorm`, WIDTH);
  }

  const files = {
    "config.json": JSON.stringify({
      model_type: type,
      hidden_act: "gelu",
      hidden_size: WIDTH,
      intermediate_size: WIDE,
      num_attention_heads: HEADS,
      num_hidden_layers: LAYERS,
      layer_norm_eps: 1e-12,
      pad_token_id: 1,
    }),
    "1_Pooling/config.json": JSON.stringify({ pooling_mode_cls_token: cls }),
    "tokenizer_config.json": "{}",
    "tokenizer.json": JSON.stringify({
      added_tokens: [],
      normalizer: null,
      decoder: null,
      pre_tokenizer: { type: "Metaspace", replacement: "▁", add_prefix_space: true },
      post_processor: { type: "RobertaProcessing", cls: ["<s>", 0], sep: ["</s>", 2] },
      model: { type: "Unigram", unk_id: 3, vocab: PIECES.map((piece, id) => [piece, id < 4 ? 0 : -3 - id / 7]) },
    }),
    "model.safetensors": safetensors(tensors, dtype),
  };
  return {
    files,
    plainForward: (ids) => plainForward(tensors, ids, type === "bert" ? 0 : 2, cls),
    writeTo(folder) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
      }
      return folder;
    },
  };
}

function safetensors(tensors, dtype) {
  const half = (bits) => (bits << 1 ? ((bits >>> 16) & 0x8000) | (((bits & 0x7fffffff) >>> 13) - (112 << 10)) : 0);
  const header = {};
  const parts = [];
  let end = 0;
  for (const [name, { shape, values }] of Object.entries(tensors)) {
    const bits = new Uint32Array(Float32Array.from(values).buffer);
    const stored = dtype === "F32" ? bits : Uint16Array.from(bits, dtype === "F16" ? half : (word) => word >>> 16);
    header[name] = { dtype, shape, data_offsets: [end, end + stored.byteLength] };
    end += stored.byteLength;
    parts.push(Buffer.from(stored.buffer));
  }
  const text = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer), text, ...parts]);
}

/** BERT as its paper gives it, in doubles and with no thought for speed. */
function plainForward(tensors, ids, firstPlace, cls) {
  const sum = (values) => values.reduce((a, b) => a + b);
  const dot = (a, b) => sum(a.map((value, at) => value * b[at]));
  const plus = (...vectors) => vectors[0].map((_, at) => sum(vectors.map((vector) => vector[at])));
  const row = (name, at) => {
    const { shape, values } = tensors[`${name}.weight`];
    return values.slice(at * shape[1], (at + 1) * shape[1]);
  };
  const linear = (name, x) => tensors[`${name}.bias`].values.map((bias, at) => bias + dot(row(name, at), x));
  const norm = (name, x) => {
    const centred = x.map((value) => value - sum(x) / WIDTH);
    const [weight, bias] = ["weight", "bias"].map((part) => tensors[`${name}.LayerNorm.${part}`].values);
    return centred.map((value, at) => (value / Math.sqrt(dot(centred, centred) / WIDTH)) * weight[at] + bias[at]);
  };
  const gelu = (x) => 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3)));

  let state = ids.map((id, at) => {
    const rows = { word: id, position: firstPlace + at, token_type: 0 };
    return norm(
      "embeddings",
      plus(...Object.entries(rows).map(([table, index]) => row(`embeddings.${table}_embeddings`, index))),
    );
  });
  for (let index = 0; index < LAYERS; index++) {
    const layer = `encoder.layer.${index}`;
    const [queries, keys, values] = ["query", "key", "value"].map((part) =>
      state.map((x) => linear(`${layer}.attention.self.${part}`, x)),
    );
    state = state.map((x, token) => {
      const taken = Array.from({ length: HEADS }).flatMap((_, head) => {
        const part = (vector) => vector.slice((head * WIDTH) / HEADS, ((head + 1) * WIDTH) / HEADS);
        const odds = keys.map((key) => Math.exp(dot(part(queries[token]), part(key)) / Math.sqrt(WIDTH / HEADS)));
        return plus(...values.map((value, at) => part(value).map((own) => (own * odds[at]) / sum(odds))));
      });
      const attended = norm(`${layer}.attention.output`, plus(x, linear(`${layer}.attention.output.dense`, taken)));
      const inner = linear(`${layer}.intermediate.dense`, attended).map(gelu);
      return norm(`${layer}.output`, plus(attended, linear(`${layer}.output.dense`, inner)));
    });
  }
  return cls ? state[0] : plus(...state);
}
