import type { ChatEventInput, Offer, Outcome, SkillCard } from "@skillbus/protocol";
import { ChatEvent } from "@skillbus/protocol";
import { Trace } from "@skillbus/runtime";
import { createRouting, type RoutingOptions } from "../routing.ts";
import type { Call, Decision, Memory, Outcomes } from "../types.ts";
import { bookings, hotel } from "./catalog.ts";

const viaJson = <T>(value: T): T => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

interface Options extends RoutingOptions {
  cards?: SkillCard[];
  trace?: Trace;
}

/** One user's conversation, driven as the router drives it: all that crosses a turn goes through JSON. */
export async function openChat({ cards = hotel, trace = Trace.untraced(), ...options }: Options = {}) {
  const routing = createRouting(options);
  await routing.learn(cards);
  const chat = {
    /** Newest version first. */
    offers: cards.map((card): Offer => ({ card, standing: "offered" })),
    now: 0,
    clock: { timezone: "UTC", sentAt: "2031-03-05T10:00:00Z" },
    memory: undefined as Memory | undefined,
    /** Every call that was run, and not merely looked at. */
    ran: [] as Call[],
    outcomes: {} as Record<string, Partial<Outcome>>,

    stand(skill: string, standing: Offer["standing"]) {
      chat.offers = chat.offers.map((offer) => (offer.card.name === skill ? { ...offer, standing } : offer));
    },

    async send(input: string | Omit<ChatEventInput, "id">) {
      const fields = typeof input === "string" ? { text: input } : input;
      const event = ChatEvent.parse({ id: "1", user: { id: "guest-1", verified: true }, ...fields });
      const turn = { event, ...chat.clock, now: chat.now, memory: chat.memory };
      const find = (name: string, version?: string) =>
        chat.offers.find(({ card }) => card.name === name && (!version || card.version === version));
      const offers = { find, all: () => chat.offers };
      const decision: Decision = viaJson(
        await routing.decide(turn, { offers, trace, look: async (call) => outcomeOf(call) }),
      );

      const outcomes: Outcomes = [];
      for (const call of decision.calls) {
        const skipped = routing.skipsNext(decision, outcomes);
        if (!skipped) chat.ran.push(call);
        outcomes.push(skipped ? null : outcomeOf(call));
      }
      const conclusion = routing.conclude(turn, decision, outcomes);
      chat.memory = viaJson(conclusion.memory) ?? chat.memory;
      return { ...conclusion, why: decision.why };
    },
  };
  const outcomeOf = ({ skill, params }: Call): Outcome => ({
    key: "",
    status: "done",
    text: `${skill} ${JSON.stringify(params)}`,
    entities: skill === "list_bookings" ? bookings : [],
    steps: [],
    ...chat.outcomes[skill],
  });
  return chat;
}
