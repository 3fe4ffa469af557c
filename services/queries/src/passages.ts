import { z } from "@skillbus/skill";

export const Passage = z.object({
  source: z.string().describe("The file, relative to the policy folder."),
  heading: z.string(),
  text: z.string(),
});
export type Passage = z.infer<typeof Passage>;

/** A longer section is cut between paragraphs, so that an answer stays readable in a chat. */
const PASSAGE_LENGTH = 1200;

/** One passage a section of a Markdown file. Text before the first heading goes under the file's name. */
export function toPassages(source: string, markdown: string): Passage[] {
  const body = markdown
    .replace(/\r\n?/g, "\n")
    .replace(/^---\n.*?\n---\n/s, "")
    .replace(/<!--.*?(?:-->|$)/gs, "")
    .replace(/^(\S.*)\n(?:={3,}|-{3,})[ \t]*$/gm, "# $1");
  const [opening = "", ...sections] = body.split(/^ {0,3}#{1,6}[ \t\u3000]+/m);
  return [`${source.replace(/\.\w+$/, "")}\n${opening}`, ...sections].flatMap((section) => {
    const [heading = "", ...lines] = section.split("\n");
    return piecesOf(lines.join("\n").trim()).map((text) => ({ source, heading: heading.trim(), text }));
  });
}

function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  // A paragraph too long for one passage is cut between its sentences.
  const paragraphs = text.split(/(?<=\n\n)/);
  for (const part of paragraphs.flatMap((it) => (it.length > PASSAGE_LENGTH ? it.split(/(?<=[.。\n])/) : it))) {
    const last = pieces.at(-1);
    if (last !== undefined && last.length + part.length <= PASSAGE_LENGTH) pieces[pieces.length - 1] = last + part;
    else pieces.push(part);
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}
