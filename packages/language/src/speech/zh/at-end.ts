/** Only punctuation follows. */
export const AT_END = "(?=[\\s.!?,~]*$)";
