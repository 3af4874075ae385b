import type { Colour, TeamId, TeamSettings, Tournament } from '../../../model'
import type { Points } from '../../../model/points'
import { type TeamRecord, type TeamRound, teamRecords } from '../../../standings/scores/team-scores'
import { teamsByPlayer } from '../../../tournament/teams'
import type { Field } from '../../contract/engine'

export interface TeamToPair {
  readonly id: TeamId
  /** The pairing number as C.04.6 4.3.1 counts it: among the teams that are or have been in a pairing. */
  readonly place: number
  /** The primary score, with this round's virtual points. */
  readonly score: Points
  /** Zero for all when the secondary score is not used. */
  readonly secondaryScore: Points
  /** Board 1's colour in each match played, oldest first (C.04.6 1.6). */
  readonly colours: readonly Colour[]
  /** The teams that it has played or must be kept apart from, by their index in `teams`. */
  readonly barred: readonly number[]
  /** Whether it played a team on another score in the previous round (C.04.6 1.5). */
  readonly floater: boolean
  /** C.04.6 2.1.2 [C2]. */
  readonly mayTakeBye: boolean
}

/** All that a round of a team Swiss depends on, as plain JSON. */
export interface TeamSwissInput {
  readonly round: number
  readonly roundCount: number
  readonly initialColour: Colour
  readonly colourPreferences: TeamSettings['colourPreferences']
  /** In pairing-number order. */
  readonly teams: readonly TeamToPair[]
}

const BARS_THE_BYE: readonly TeamRound['kind'][] = ['pairing-allocated', 'forfeit-win', 'full']

const isMatch = (past: TeamRound): boolean => past.kind === 'game'

const wasPaired = (past: TeamRound): boolean => past.opponent !== null || past.kind === 'pairing-allocated'

/** A rule that keeps two players apart keeps their teams apart. */
function teamsKeptApart({ teams }: Tournament, field: Field<TeamId>): TeamId[][] {
  const teamOf = teamsByPlayer(teams)
  return field.apart.map(({ players }) => [...new Set(players.flatMap((player) => teamOf.get(player)?.id ?? []))])
}

export function teamSwissInput(tournament: Tournament, field: Field<TeamId>): TeamSwissInput {
  const { team: settings, roundCount } = tournament.settings
  const rounds = tournament.rounds.slice(0, field.round - 1)
  const records = teamRecords(tournament, rounds)
  const [primary, secondary] =
    settings.primaryScore === 'match-points'
      ? (['matchPoints', 'gamePoints'] as const)
      : (['gamePoints', 'matchPoints'] as const)
  const recordOf = (id: TeamId): TeamRecord => records.get(id) ?? { matchPoints: 0, gamePoints: 0, history: [] }

  /** What the previous round was paired on, with that round's own virtual points. */
  const previousScore = (id: TeamId): Points => {
    const record = recordOf(id)
    return record[primary] - (record.history.at(-1)?.[primary] ?? 0) + (rounds.at(-1)?.virtualPoints[id] ?? 0)
  }

  const present = new Map<TeamId | null, number>(field.participants.map((id, index) => [id, index]))
  const arrived = tournament.teams
    .filter(({ id }) => present.has(id) || recordOf(id).history.some(wasPaired))
    .sort((one, other) => (one.pairingNumber ?? 0) - (other.pairingNumber ?? 0))
  const places = new Map(arrived.map(({ id }, index) => [id, index + 1]))
  const apart = teamsKeptApart(tournament, field)

  const teams = field.participants.map((id): TeamToPair => {
    const record = recordOf(id)
    const played = record.history.filter(isMatch)
    const last = record.history.at(-1)
    const barred = [...played.map(({ opponent }) => opponent), ...apart.filter((group) => group.includes(id)).flat()]
    return {
      id,
      place: places.get(id) ?? 0,
      score: record[primary] + (field.virtualPoints[id] ?? 0),
      secondaryScore: settings.secondaryScoreForColours ? record[secondary] : 0,
      colours: played.flatMap(({ colour }) => colour ?? []),
      barred: barred.flatMap((other) => (other === id ? [] : (present.get(other) ?? []))),
      floater: Boolean(last?.opponent && isMatch(last) && previousScore(id) !== previousScore(last.opponent)),
      mayTakeBye: !record.history.some(({ kind }) => BARS_THE_BYE.includes(kind)),
    }
  })
  const { round, initialColour } = field
  return { round, roundCount, initialColour, colourPreferences: settings.colourPreferences, teams }
}
