const either = new Intl.ListFormat("en", { type: "disjunction" });

export const en = {
  unknownSkill: (name: string) => `There is no skill named "${name}".`,
  unavailable: (title: string) => `Sorry, I can't ${title} right now: it is unavailable. Please try again later.`,
  login_required: (title: string) => `Please sign in to ${title}.`,
  verification_required: (title: string) => `Please verify your identity to ${title}.`,
  scope_required: (title: string) => `You don't have permission to ${title}.`,
  conflict: (one: string, other: string) =>
    `I can't both ${one} and ${other}, so I have done neither. Tell me which one you want.`,
  skipped: (title: string) => `I did not ${title}, because an earlier step was not done.`,
  skippedRest: "I left out the next step, because an earlier one was not done.",
  tooMany: (most: number) => `I can take up to ${most} requests in one message, so I have done none of these.`,
  ask: (label: string) => `What is the ${label}?`,
  several: "Which one do you mean?",
  no_match: (label: string) => `I couldn't find a matching ${label}.`,
  unclear: (label: string) => `I couldn't be sure of the ${label}.`,
  past: (label: string) => `That ${label} has already passed.`,
  needs_hour: "At what time?",
  needs_day: "On which day?",
  whichTime: (readings: string[]) => `Do you mean ${either.format(readings)}?`,
  propose: (title: string, values: string[]) => `I will ${title}${values.length > 0 ? ` (${values.join(", ")})` : ""}.`,
  untilThen: (obstacle: string) => `It can only go through after the step before it. For now: ${obstacle}`,
  notLater: "This would happen now, and not at the time you gave.",
  confirm: "Shall I go ahead? (yes or no)",
  expired: "That request has expired, so nothing was done. Please ask again if you still want it.",
  didYouMean: (titles: string[]) => `Do you want to ${either.format(titles)}?`,
  stillOpen: (title: string) => `If you still want to ${title}:`,
  stillUnconfirmed: (title: string) => `Your request to ${title} is not confirmed, so I have not acted on it.`,
  calledOff: "All right, I won't do that.",
  leftAlone: "All right, I have changed nothing.",
  alreadyDone: "Nothing is waiting, so I have changed nothing. To undo something, tell me what to change or cancel.",
  nothingOpen: "Nothing is waiting for an answer. What can I do for you?",
  onlyTalk: (title: string) => `I have changed nothing. If you want me to ${title}, just say so.`,
  restUnread: "I did not understand the rest of your message. What else would you like?",
  leftOut: (title: string) => `If you also want me to ${title}, just say so.`,
  noSkill: 'I can\'t help with that. Ask "what can you do?" to see what I can.',
  menu: (titles: string[], more: number) =>
    titles.length === 0
      ? "There is nothing I can do for you right now."
      : `I can:\n${titles.map((title) => `- ${title}`).join("\n")}${more > 0 ? `\n…and ${more} more.` : ""}`,
  greeting: "Hello! What can I do for you?",
  thanks: "You're welcome.",
  farewell: "Goodbye!",
  handoff: "I have passed this conversation to a person, who will reply here.",
};

export type Wording = typeof en;
