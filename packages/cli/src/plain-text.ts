import { stripVTControlCharacters } from "node:util";

/** What users and tools wrote must not be able to steer the terminal. */
export const plain = (text: string) => stripVTControlCharacters(text).replace(/(?!\n)\p{Cc}/gu, " ");
