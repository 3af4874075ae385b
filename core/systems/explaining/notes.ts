import type { CategoryId, Pairs, PlayerId, Tournament } from '../../model'
import { bothSides } from '../../text/direction'
import { everyoneIn, isPostponed } from '../../tournament/boards'
import type { Reason, Story, Topic } from './topics'
import type { Voice } from './voice'

export interface PostponedGame {
  readonly white: PlayerId
  readonly black: PlayerId
  readonly round: number
}

/** A remark on why an explanation may not seem to fit the tables as they are today. */
export type Note =
  /** Null for those who are in no category, and so are paired together. */
  | { readonly fact: 'own-category'; readonly name: string | null }
  | { readonly fact: 'postponed'; readonly games: readonly PostponedGame[] }
  | { readonly fact: 'results-of-then'; readonly players: readonly PlayerId[] }
  | { readonly fact: 'others-by-hand' }

/** The games of earlier rounds that have yet to be played. */
export const postponedBefore = ({ rounds }: Tournament, number: number): PostponedGame[] =>
  rounds
    .slice(0, number - 1)
    .flatMap(({ boards, number: round }) =>
      boards.filter(isPostponed).flatMap(({ white, black }) => (white && black ? { white, black, round } : [])),
    )

export function categoryNotes({ settings }: Pick<Tournament, 'settings'>, category: CategoryId | null): Note[] {
  if (!settings.pairByCategory) return []
  return [{ fact: 'own-category', name: settings.categories.find(({ id }) => id === category)?.name ?? null }]
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : []
}

/** Makes the test of whether a page names a player. It searches every property, so a new kind of fact needs no change here. */
export function mentionedIn(stories: readonly Story<unknown>[]): (id: PlayerId) => boolean {
  const texts = new Set(textsIn(stories))
  return (id) => texts.has(id)
}

/** The postponed games of those on the `board`, and those between two others whom the page speaks of. */
export function postponedNotes(
  postponed: readonly PostponedGame[],
  board: readonly PlayerId[],
  isMentioned: (id: PlayerId) => boolean,
): Note[] {
  const games = postponed.filter(
    ({ white, black }) => board.includes(white) || board.includes(black) || (isMentioned(white) && isMentioned(black)),
  )
  return games.length > 0 ? [{ fact: 'postponed', games }] : []
}

export const resultNotes = (players: readonly PlayerId[]): Note[] =>
  players.length > 0 ? [{ fact: 'results-of-then', players }] : []

/** Says that others of the field were moved by hand, if any were. */
export const handEditNotes = (answer: Pairs<PlayerId>, reseated: readonly PlayerId[]): Note[] =>
  everyoneIn(answer).some((id) => reseated.includes(id)) ? [{ fact: 'others-by-hand' }] : []

export function describeNote({ common, name, names, list }: Voice, note: Note): string {
  const { notes } = common
  switch (note.fact) {
    case 'own-category':
      return note.name === null ? notes.noCategory : notes.ownCategory({ name: note.name })
    case 'postponed': {
      const games = note.games.map(({ white, black, round }) =>
        common.inRound({ name: bothSides(name(white), name(black)), round }),
      )
      return notes.postponed({ games: list(games) })
    }
    case 'results-of-then':
      return notes.resultsOfThen({ names: names(note.players) })
    case 'others-by-hand':
      return notes.othersByHand
  }
}

/** Adds the notes, in words, at the end of a page's first topic. */
export function withNotes(topics: readonly Topic[], notes: readonly string[]): Topic[] {
  const reasons = notes.map((text): Reason => ({ text }))
  return topics.map((topic, index) => (index === 0 ? { ...topic, reasons: [...topic.reasons, ...reasons] } : topic))
}
