import { type Context, type Format, Refusal, z } from "@skillbus/skill";
import { searchProducts } from "./search.ts";

export const Product = z.object({
  sku: z.string(),
  name: z.string(),
  price: z.int().describe("Cents."),
  stock: z.int(),
});
export type Product = z.infer<typeof Product>;

const OPTIONS_TO_OFFER = 10;

export const skuParameter = z
  .string()
  .trim()
  .min(1)
  .max(300)
  .meta({
    description: "The product's sku, or its name in the user's words.",
    label: { en: "product", zh: "商品" },
    ask: { en: "Which product? Tell me its name or sku.", zh: "是哪件商品？请告诉我商品名称或货号。" },
  });

/** The one product that a sku or name means. Refuses with the options when there are several, and never guesses. */
export async function findProduct(text: string, context: Pick<Context, "query" | "format">): Promise<Product> {
  const { best, similar } = await searchProducts(text, context);
  const [product, ...others] = best;
  if (!product) throw noSuchProduct(text, similar, context.format);
  if (others.length > 0) throw whichProduct(text, best, context.format);
  return product;
}

export function describeProduct({ sku, name, price, stock }: Product, format: Format): string {
  return format.pick({
    en: `${name} (${sku}): ${format.money(price)}, ${stock > 0 ? `${stock} in stock` : "out of stock"}`,
    zh: `${name}（${sku}）：${format.money(price)}，${stock > 0 ? `有货，库存 ${stock} 件` : "暂时缺货"}`,
  });
}

function noSuchProduct(text: string, similar: Product[], format: Format): Refusal {
  const closest = format.list(similar.slice(0, 3).map(({ name }) => name));
  return new Refusal("product_not_found", {
    en: `I can't find a product called "${text}". ${closest ? `We do sell ${closest}.` : "Try its sku or another name."}`,
    zh: `没有找到叫“${text}”的商品。${closest ? `相近的有：${closest}。` : "可以试试货号或别的名称。"}`,
  });
}

function whichProduct(text: string, products: Product[], format: Format): Refusal {
  const options = products.slice(0, OPTIONS_TO_OFFER).map((product) => ({
    param: "sku",
    id: product.sku,
    label: product.name,
    summary: describeProduct(product, format),
  }));
  const isCut = products.length > options.length;
  const message = {
    en: `Several products match "${text}".${isCut ? " These are the closest; add a detail to see others." : ""}`,
    zh: `有多件商品符合“${text}”。${isCut ? "以下是最接近的几件，补充细节可以找到其他的。" : ""}`,
  };
  return new Refusal("several_products", message, { param: "sku", options });
}
