import type { AbsenceKind, Team, TeamBye, TeamId, Tournament } from '../../model'
import type { Field } from '../../pairing/system'
import { numbered } from '../numbering/numbers'
import { initialColourOf } from '../pairing/field'
import { apartInRound } from '../pairing/restrictions'
import { accelerationFor, lastOfUpperHalf } from '../pairing/virtual-points'
import { roundOf } from '../update'
import { pairedTeams } from './matches'
import { teamsAreNumbered, teamsInOrder, withTeamNumbers } from './teams'

function absenceIn({ absences, status }: Team, round: number): AbsenceKind | undefined {
  return absences.find((absence) => absence.round === round)?.kind ?? (status === 'away' ? 'zero' : undefined)
}

export const teamsToPair = (tournament: Tournament, round: number): Team[] =>
  teamsInOrder(tournament).filter((team) => team.status === 'active' && !absenceIn(team, round))

export const teamByesFor = (tournament: Tournament, round: number): TeamBye[] =>
  teamsInOrder(tournament).flatMap((team) => {
    const kind = team.status === 'active' || team.status === 'away' ? absenceIn(team, round) : undefined
    return kind ? { team: team.id, kind } : []
  })

function teamsInRound(tournament: Tournament, number: number): Team[] {
  const round = roundOf(tournament, number)
  if (!round) return teamsToPair(tournament, number)
  const paired = new Set(pairedTeams(round))
  return teamsInOrder(tournament).filter(({ id }) => paired.has(id))
}

/** The tournament with what round 1 fixes: the numbers of teams and players and, under Baku, the end of group A. */
export function teamsReadyToPair(before: Tournament): Tournament {
  const withPlayers = numbered(before)
  const tournament = teamsAreNumbered(before) ? withPlayers : withTeamNumbers(withPlayers, teamsInOrder(before))
  if (!tournament.settings.baku || tournament.lastOfGroupA) return tournament
  return { ...tournament, lastOfGroupA: lastOfUpperHalf(teamsInRound(tournament, 1))?.id ?? null }
}

/** The field of a coming round, or of an existing one as it is now seated. */
export function teamFieldOf(before: Tournament, round: number): Field<TeamId> {
  const tournament = teamsReadyToPair(before)
  const order = teamsInOrder(tournament).map(({ id }) => id)
  const { win } = tournament.settings.team.matchPoints
  return {
    round,
    category: null,
    participants: teamsInRound(tournament, round).map(({ id }) => id),
    initialColour: initialColourOf(tournament),
    virtualPoints: roundOf(tournament, round)?.virtualPoints ?? accelerationFor(tournament, round, order, win),
    apart: apartInRound(tournament, round),
    byeWishes: {},
  }
}
