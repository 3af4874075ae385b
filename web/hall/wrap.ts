/** The width of a text, in the unit of the room that it has to fit. */
export type WidthOf = (text: string) => number

/** A line may end after a space, or after a hyphen between letters: a score such as `2½-1½` stays whole. */
export const wordsOf = (text: string): string[] => text.split(/(?<= )|(?<=\p{L}-)(?=\p{L})/u)

const lettersOf = (word: string): string[] => word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []

/** Lines that fit the width, and give the text again when joined. Only a word that is wider than a line is broken. */
export function wrap(text: string, width: number, widthOf: WidthOf): string[] {
  const fits = (line: string): boolean => widthOf(line.trimEnd()) <= width
  if (fits(text)) return text ? [text] : []
  const lines: string[] = []
  let line = ''
  for (const piece of wordsOf(text).flatMap((word) => (fits(word) ? word : lettersOf(word)))) {
    if (line && !fits(line + piece)) {
      lines.push(line)
      line = ''
    }
    line += piece
  }
  return [...lines, line]
}
