/** Only punctuation follows. `\W` would not do: it also matches Chinese, which may go on to say the opposite. */
export const AT_END = "(?=[^\\w\\u3400-\\u9fff]*$)";
