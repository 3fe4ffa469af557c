import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createRecall } from "./recall.ts";

const skills = [
  {
    name: "track_parcel",
    description: "Say where a parcel is. Do NOT use it for lost luggage or umbrellas.",
    triggers: [
      "where is parcel {parcel_id}",
      "has my delivery left the depot",
      "我的快递到哪了",
      "查询包裹{parcel_id}",
    ],
    not_for: ["how does parcel tracking work"],
  },
  {
    name: "return_parcel",
    description: "Send a parcel back.",
    triggers: ["return parcel {parcel_id}", "I want to send this back", "我要退货"],
  },
  {
    name: "write_note",
    description: "Keep a note.",
    triggers: ["jot down that {text}", "make a note", "记一下{text}"],
  },
  { name: "book_table", description: "Reserve a table at a restaurant." },
];

/** Stands in for a model: each topic is one direction, and knows words that the skills do not. */
function topicEmbedder() {
  const topics = [
    /where|deliver|track|courier|快递/,
    /return|back|unwanted|退/,
    /note|jot|记/,
    /table|restaurant|dinner/,
  ];
  const embed = vi.fn(async (texts) =>
    texts.map((text) => {
      const vector = [...topics.map((topic) => Number(topic.test(text))), 0.2];
      return Float32Array.from(vector, (value) => value / Math.hypot(...vector));
    }),
  );
  return { embed, close: async () => {} };
}

async function learnt(embedder, documents = skills) {
  const recall = createRecall({ embedder });
  await recall.learn(documents);
  return recall;
}

const best = ({ candidates }) => candidates[0]?.skill;
const recall = await learnt(undefined);

describe("recall by words", () => {
  it.each([
    ["where's my parcel?", "track_parcel"],
    ["帮我查下快递", "track_parcel"],
    ["returning these", "return_parcel"],
    ["retrun parcel P2001", "return_parcel"],
    ["reserve us a table", "book_table"],
    ["jot down that I must return the parcel to the depot", "write_note"],
  ])("takes %j for %s", (text, skill) => {
    expect(best(recall.rankByWords(text))).toBe(skill);
  });

  it.each([
    ["where is parcel P1234", "ＷＨＥＲＥ  is Parcel #sx-9087"],
    ["查询包裹", "查詢包裹"],
  ])("ranks %j and %j alike", (one, other) => {
    expect(recall.rankByWords(other)).toEqual(recall.rankByWords(one));
  });

  it("learns nothing from a description's warning", async () => {
    const unwarned = await learnt(undefined, skills.with(0, { ...skills[0], description: "Say where a parcel is." }));
    expect(recall.rankByWords("lost luggage")).toEqual(unwarned.rankByWords("lost luggage"));
  });

  it("tells a request from a message that no skill fits", () => {
    expect(recall.rankByWords("where is my parcel").none).toBeLessThan(0.1);
    expect(recall.rankByWords("penguins are funny birds").none).toBeGreaterThan(0.5);
    expect(recall.rankByWords("zzzzz").none).toBeGreaterThan(0.9);
  });

  it("flags a message that is nearer a skill's not_for examples than its triggers", () => {
    const flagged = (text) => recall.rankByWords(text).candidates.flatMap(({ skill, notFor }) => (notFor ? skill : []));
    expect(flagged("how does your parcel tracking work?")).toEqual(["track_parcel"]);
    expect(flagged("where is my parcel")).toEqual([]);
  });

  it("knows a skill by all of its versions, in whatever order they come", async () => {
    const versions = [...skills, { name: "book_table", description: "", triggers: ["seats for supper"] }];
    const [one, other] = [await learnt(undefined, versions), await learnt(undefined, versions.toReversed())];
    for (const { candidates } of [one.rankByWords("supper seats"), other.rankByWords("restaurant")]) {
      expect(candidates[0].skill).toBe("book_table");
      expect(candidates).toHaveLength(skills.length);
    }
  });

  it("finds no skill before it has learnt any", async () => {
    expect(await createRecall().rank("hello")).toEqual({ candidates: [], none: 1, decidedBy: "words" });
  });
});

describe("recall with an embedder", () => {
  it("finds a skill that shares no word with the message", async () => {
    const ranking = await (await learnt(topicEmbedder())).rank("dinner tonight");
    expect([best(ranking), ranking.decidedBy]).toEqual(["book_table", "embedding"]);
  });

  it("gives every visible skill and no other a chance, best first, adding up to 1 with none", async () => {
    const fused = await learnt(topicEmbedder());
    const words = fc.array(
      fc.constantFrom("where", "parcel", "退货", "note", "{text}", "table", "A1234", "constructor"),
    );
    const texts = fc.oneof(
      words.map((list) => list.join(" ")),
      fc.string({ unit: "binary" }),
    );
    await fc.assert(
      fc.asyncProperty(texts, fc.subarray(skills.map(({ name }) => name)), async (text, seen) => {
        const { candidates, none } = await fused.rank(text, { visible: (skill) => seen.includes(skill) });
        const scores = candidates.map(({ score }) => score);
        expect(candidates.map(({ skill }) => skill).sort()).toEqual(seen.toSorted());
        expect(scores).toEqual(scores.toSorted((a, b) => b - a));
        expect(scores.reduce((sum, score) => sum + score, none)).toBeCloseTo(1);
      }),
      { seed: 4 },
    );
  });

  it("spares the embedder where words decide, and when the same skills are learnt again", async () => {
    const embedder = topicEmbedder();
    const fused = await learnt(embedder);
    embedder.embed.mockClear();
    await fused.learn(structuredClone(skills));
    expect((await fused.rank("has my delivery left the depot")).decidedBy).toBe("words");
    expect(embedder.embed).not.toHaveBeenCalled();
  });

  it("never lets a user's text be kept", async () => {
    const embedder = topicEmbedder();
    await (await learnt(embedder)).rank("dinner tonight");
    expect(embedder.embed).toHaveBeenLastCalledWith(["dinner tonight"]);
  });

  it("uses the English model for English, unless a skill is written only in Chinese", async () => {
    const [general, english] = [topicEmbedder(), topicEmbedder()];
    const fused = await learnt({ ...general, english });
    await Promise.all([fused.rank("dinner tonight"), fused.rank("晚饭")]);
    expect(english.embed).toHaveBeenLastCalledWith(["dinner tonight"]);
    expect(general.embed).toHaveBeenLastCalledWith(["晚饭"]);

    await fused.learn([...skills, { name: "call_taxi", description: "叫车", triggers: ["帮我打车"] }]);
    await fused.rank("dinner tonight");
    expect(general.embed).toHaveBeenLastCalledWith(["dinner tonight"]);
  });

  it("ranks by words when the embedder fails, or outlasts the signal", async () => {
    const embedder = topicEmbedder();
    const fused = await learnt(embedder);
    embedder.embed.mockRejectedValueOnce(new Error("down")).mockReturnValueOnce(new Promise(() => {}));
    expect(await fused.rank("dinner")).toEqual(recall.rankByWords("dinner"));
    expect(await fused.rank("dinner", { signal: AbortSignal.timeout(1) })).toEqual(recall.rankByWords("dinner"));
  });

  it("returns to embeddings unaided after the embedder failed a fit", async () => {
    const embedder = topicEmbedder();
    embedder.embed.mockRejectedValueOnce(new Error("down"));
    const fused = await learnt(embedder);
    expect((await fused.rank("dinner")).decidedBy).toBe("words");

    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => vi.useRealTimers());
    await expect.poll(async () => (await fused.rank("dinner")).decidedBy, { timeout: 20_000 }).toBe("embedding");
  });

  it("answers from the earlier fit while a new catalog is embedded, and ends on the newest", async () => {
    const embedder = topicEmbedder();
    const fused = await learnt(embedder);
    const embed = embedder.embed.getMockImplementation();
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    embedder.embed.mockImplementation(async (texts, options) =>
      options?.keep ? held.then(() => embed(texts)) : embed(texts),
    );

    const learning = [fused.learn(skills.slice(0, 2)), fused.learn(skills.slice(0, 1))];
    expect(best(await fused.rank("dinner"))).toBe("book_table");
    release();
    await Promise.all(learning);
    expect((await fused.rank("dinner")).candidates).toHaveLength(1);
  });
});
