import { type Entity, SkillCard, type SkillCardInput } from "@skillbus/protocol";

export const card = (input: Partial<SkillCardInput> & { name: string }) =>
  SkillCard.parse({ version: "1.0.0", domain: "hotel", effect: "write", description: "", ...input });

const booking_id = { type: "string", label: { en: "booking" }, candidates: { skill: "list_bookings" } };

/** A catalog that routing has never been tuned to, with as few triggers as a hurried author writes. */
export const hotel = [
  card({
    name: "list_bookings",
    effect: "read",
    description: "List the guest's bookings.",
    triggers: ["show my bookings", "what have I booked"],
  }),
  card({
    name: "cancel_booking",
    effect: "irreversible",
    description: "Cancel a booking.",
    triggers: ["cancel booking {booking_id}", "I want to cancel my stay"],
    parameters: { properties: { booking_id }, required: ["booking_id"] },
  }),
  card({
    name: "move_booking",
    description: "Move a booking to another time.",
    triggers: ["move {booking_id} to {arrival}", "change my arrival"],
    conflicts: [{ skill: "cancel_booking", same: "booking_id" }],
    parameters: {
      properties: { booking_id, arrival: { type: "string", format: "date-time", relative_to: "booking_id" } },
      required: ["booking_id", "arrival"],
    },
  }),
  card({
    name: "order_towels",
    description: "Have fresh towels brought to the room.",
    triggers: ["bring {count} towels", "I need fresh towels"],
    after: ["move_booking"],
    parameters: { properties: { count: { type: "integer", minimum: 1, maximum: 9 } }, required: ["count"] },
  }),
  card({
    name: "forward_mail",
    description: "Forward the guest's mail to an address.",
    triggers: ["forward my mail to {address}", "send my letters on"],
    parameters: {
      properties: { address: { type: "string", format: "address", sensitive: true } },
      required: ["address"],
    },
  }),
  card({
    name: "send_door_code",
    description: "Text the guest the code that opens their door. Do NOT use it to ask where a room is.",
    aliases: ["key code", "门锁密码"],
    triggers: ["text me the door code for room {room_id}", "I lost my key code"],
    not_for: ["how do the door locks work"],
    parameters: {
      properties: { room_id: { type: "string", pattern: "^R[0-9]{3}$", description: "room number" } },
      required: ["room_id"],
    },
  }),
  card({
    name: "reset_router",
    description: "Restart the wifi router.",
    triggers: ["restart the wifi", "reset the router"],
    scopes: ["staff"],
  }),
];

export const bookings: Entity[] = [
  { param: "booking_id", id: "BK7001", label: "Lisbon suite", time: "2031-04-01T15:00:00Z", summary: "BK7001: Lisbon" },
  { param: "booking_id", id: "BK7002", label: "Oslo cabin", time: "2031-05-01T15:00:00Z", summary: "BK7002: Oslo" },
];
