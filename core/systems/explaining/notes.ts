import type { CategoryId, PlayerId, Tournament } from '../../model'
import { isPostponed } from '../../tournament/boards'
import type { Reason, Story, Topic } from '../dutch/explain/rules'
import type { Voice } from './voice'

export interface PostponedGame {
  readonly white: PlayerId
  readonly black: PlayerId
  readonly round: number
}

/** What a reader needs in order to square an explanation with the tables as they are today. */
export type Note =
  /** Null for those who are in no category, and so are paired together. */
  | { readonly fact: 'own-category'; readonly name: string | null }
  | { readonly fact: 'postponed'; readonly games: readonly PostponedGame[] }
  | { readonly fact: 'results-of-then'; readonly players: readonly PlayerId[] }
  /** `today` has those of the page whom the ladder after that round has in another place by now. */
  | {
      readonly fact: 'places-of-then'
      readonly afterRound: number
      readonly today: readonly { readonly id: PlayerId; readonly place: number }[]
    }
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

/** A test of whether a page speaks of a player. It looks through every field, so that no kind of fact is forgotten. */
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

function describeNote({ text, name, names, list }: Voice, note: Note): string {
  const { notes } = text
  switch (note.fact) {
    case 'own-category':
      return notes.ownCategory(note.name)
    case 'postponed':
      return notes.postponed(
        list(note.games.map(({ white, black, round }) => text.inRound(`${name(white)} – ${name(black)}`, round))),
      )
    case 'results-of-then':
      return notes.resultsOfThen(names(note.players))
    case 'places-of-then': {
      const today = note.today.map(({ id, place }) => text.keizer.placed(name(id), place))
      return [notes.placesOfThen(note.afterRound), ...(today.length > 0 ? [notes.placesToday(list(today))] : [])].join(
        ' ',
      )
    }
    case 'others-by-hand':
      return notes.othersByHand
  }
}

/** The notes close a page's first topic. */
export function withNotes(voice: Voice, topics: readonly Topic[], notes: readonly Note[]): Topic[] {
  const reasons = notes.map((note): Reason => ({ text: describeNote(voice, note) }))
  return topics.map((topic, index) => (index === 0 ? { ...topic, reasons: [...topic.reasons, ...reasons] } : topic))
}
