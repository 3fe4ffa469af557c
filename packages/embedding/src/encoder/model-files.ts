import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

/** The files of a sentence-transformers model that the encoder reads. */
export const modelFiles = {
  config: "config.json",
  pooling: "1_Pooling/config.json",
  tokenizer: "tokenizer.json",
  tokenizerConfig: "tokenizer_config.json",
  weights: "model.safetensors",
} as const;

const Config = z.object({
  model_type: z.enum(["bert", "roberta", "xlm-roberta"]),
  hidden_act: z.literal("gelu"),
  position_embedding_type: z.literal("absolute").optional(),
  hidden_size: z.int().multipleOf(8),
  intermediate_size: z.int().multipleOf(8),
  num_attention_heads: z.int(),
  num_hidden_layers: z.int(),
  layer_norm_eps: z.number(),
  pad_token_id: z.int(),
});

const Pooling = z.object({ pooling_mode_cls_token: z.boolean().default(false) });

export type Architecture = z.infer<typeof Config> & z.infer<typeof Pooling>;

export function readModelJson(folder: string, file: string): object {
  return JSON.parse(readFileSync(join(folder, file), "utf8"));
}

export function readArchitecture(folder: string): Architecture {
  const config = Config.safeParse(readModelJson(folder, modelFiles.config));
  if (!config.success) {
    const fields = config.error.issues.map(({ path }) => path.join(".")).join(", ");
    throw new Error(`only BERT, RoBERTa and XLM-RoBERTa encoders run locally; see ${fields} in its config.json`);
  }
  return { ...config.data, ...Pooling.parse(readModelJson(folder, modelFiles.pooling)) };
}
