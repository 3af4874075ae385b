import type { Tournament } from '../../core/model'
import { isTeamEvent } from '../../core/systems/traits'
import { postponedBoards } from '../../core/tournament/boards'
import { latestStandingsRound, roundInPlay } from '../../core/views/progress'
import { queryString, type UrlValues } from '../network/url'

interface Definition {
  /** Whether it shows one round, or the event as it stood after one. */
  readonly round?: 'of' | 'after'
  /** When it makes sense at all. */
  readonly when?: (tournament: Tournament) => boolean
}

const inTeams = ({ settings }: Tournament): boolean => isTeamEvent(settings)

const DOCUMENTS = {
  pairings: { round: 'of' },
  'by-name': { round: 'of' },
  'result-cards': { round: 'of' },
  'match-sheets': { round: 'of', when: inTeams },
  'score-sheets': { round: 'of' },
  postponed: { when: ({ rounds }) => rounds.some((round) => postponedBoards(round).length > 0) },
  standings: { round: 'after' },
  crosstable: { round: 'after' },
  'board-prizes': { when: inTeams },
  players: {},
  rosters: { when: ({ teams }) => teams.length > 0 },
  'name-cards': {},
  'player-cards': {},
} satisfies Record<string, Definition>

export type DocumentName = keyof typeof DOCUMENTS

export const definitionOf = (name: DocumentName): Definition => DOCUMENTS[name]

export const documentsFor = (tournament: Tournament): DocumentName[] =>
  (Object.keys(DOCUMENTS) as DocumentName[]).filter((name) => definitionOf(name).when?.(tournament) ?? true)

/** The round that a document shows unless another is chosen; 0 if there is none. */
export function usualRound(tournament: Tournament, name: DocumentName): number {
  if (definitionOf(name).round === 'after') return latestStandingsRound(tournament)
  return roundInPlay(tournament.settings, tournament.rounds)?.number ?? 0
}

export const printAddress = (id: string, name: DocumentName, query: UrlValues = {}): string =>
  `/tournaments/${id}/print/${name}${queryString(query)}`

/** Those that hang on the wall, and so carry the QR code. */
export const WITH_CODE: readonly DocumentName[] = ['pairings', 'by-name', 'standings', 'crosstable', 'players']
