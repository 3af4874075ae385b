import type { Edit } from '../../commands/hand-edits/edits'
import type { NamedExcerpt, NamedPairs } from '../../facts/details'
import { type ByeKind, formatResult } from '../../model'

export interface Edited {
  round: number
  edit: Edit['kind']
  before: NamedExcerpt
  after: NamedExcerpt
  reason: string
}

export interface Altered {
  round: number
  expected: NamedPairs | null
  actual: NamedPairs
}

/** The edited boards, and in a team event the edited matches, that have something on record. */
export interface EditedWithResults {
  round: number
  boards: readonly number[]
  matches: readonly number[]
}

interface Words {
  board: string
  bye: string
  vacant: string
  nothing: string
  noPairing: string
  reason: string
  byes: Record<ByeKind, string>
}

interface Wording {
  excerpt(excerpt: NamedExcerpt): string
  pairs(pairs: NamedPairs | null): string
  because(reason: string): string
}

/** Boards as running text, in one language's words. */
export function wording(words: Words): Wording {
  const joined = (parts: string[]): string => parts.join('; ') || words.nothing
  return {
    excerpt: ({ boards, byes }) =>
      joined([
        ...boards.map(({ number, white, black, result }) => {
          const score = result ? ` (${formatResult(result)})` : ''
          return `${words.board} ${number}, ${white || words.vacant} – ${black || words.vacant}${score}`
        }),
        ...byes.map(({ name, kind }) => `${name}, ${words.byes[kind]}`),
      ]),
    pairs: (all) =>
      all
        ? joined([...all.pairs.map((pair) => pair.join(' – ')), ...all.byes.map((name) => `${name}, ${words.bye}`)])
        : words.noPairing,
    because: (reason) => (reason ? ` ${words.reason}: “${reason}”` : ''),
  }
}
