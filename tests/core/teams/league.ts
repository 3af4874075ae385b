import { newRound, newTeam } from '../../../core/model/defaults'
import { defaultSettings, emptyTournament } from '../../../core/systems/defaults'
import { accelerationFor, lastOfUpperHalf } from '../../../core/systems/swiss/virtual-points'
import { teamSwissEngine } from '../../../core/systems/team-swiss/engine'

/** Teams t1, t2, … whose matches are recorded by their scores alone. */
export function league(size, roundCount, team = {}, baku = false) {
  const settings = defaultSettings('League', 'team-swiss', roundCount)
  const teams = Array.from({ length: size }, (_, at) =>
    newTeam(`t${at + 1}`, { name: `Team ${at + 1}`, pairingNumber: at + 1 }),
  )
  const lastOfGroupA = lastOfUpperHalf(teams).id
  return { ...emptyTournament({ ...settings, baku, team: { ...settings.team, ...team } }), teams, lastOfGroupA }
}

export function nextField(tournament, absent = []) {
  const round = tournament.rounds.length + 1
  const ids = tournament.teams.map(({ id }) => id)
  return {
    round,
    category: null,
    participants: ids.filter((id) => !absent.includes(id)),
    initialColour: 'white',
    virtualPoints: accelerationFor(tournament, round, ids, tournament.settings.team.matchPoints.win),
    apart: [],
    byeWishes: {},
  }
}

export const nextInput = (tournament) => teamSwissEngine.input(tournament, nextField(tournament))

/** `outcomeOf` gives White's game points out of four, or who forfeits. */
export function withRoundPlayed(tournament, field, { pairs, byes }, outcomeOf) {
  const matches = pairs.map(([white, black], at) => {
    const outcome = outcomeOf(white, black)
    const score = typeof outcome === 'number' ? { white: 100 * outcome, black: 400 - 100 * outcome } : null
    return { number: at + 1, white, black, score, forfeitedBy: score ? null : outcome }
  })
  const teamByes = byes.map((team) => ({ team, kind: 'pairing-allocated' }))
  const { round: number, virtualPoints } = field
  const round = newRound({ number, system: 'team-swiss', origin: 'engine', matches, teamByes, virtualPoints })
  return { ...tournament, rounds: [...tournament.rounds, round] }
}
