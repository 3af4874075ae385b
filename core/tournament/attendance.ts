import type { Absence, AbsenceKind, Bye, Player, Round, Team, TeamBye, Tournament, Traits } from '../model'
import { pairedPlayers } from './boards'
import { legsOf } from './legs'
import { pairedTeams } from './matches'
import { inPairingOrder } from './numbers'
import { teamsInOrder } from './teams'
import { roundOf } from './update'

export const isInTheEvent = ({ status }: Player | Team): boolean => status === 'active' || status === 'away'

/** `whenAway` is what a round counts as for someone who is away until further notice. */
function absenceIn(
  { absences, status }: Player | Team,
  round: number,
  whenAway: AbsenceKind = 'zero',
): AbsenceKind | undefined {
  return absences.find((absence) => absence.round === round)?.kind ?? (status === 'away' ? whenAway : undefined)
}

/** In match format, someone absent from either leg sits out both. */
function sitsOut(tournament: Tournament, player: Player, round: number): boolean {
  const legs = legsOf(tournament.settings)
  const firstLeg = round - ((round - 1) % legs)
  return [firstLeg, firstLeg + legs - 1].some((leg) => absenceIn(player, leg))
}

/** C.04.2 3.2 and 3.3: those who are neither withdrawn nor absent, in pairing-number order. */
export const playersToPair = (tournament: Tournament, round: number): Player[] =>
  inPairingOrder(tournament).filter((player) => isInTheEvent(player) && !sitsOut(tournament, player, round))

/** Every half-point bye so far counts towards a player's paid absences. */
function isPaid({ settings, rounds }: Tournament, player: Player, round: number): boolean {
  const paid = settings.paidAbsences
  if (!paid || round > paid.lastRound || !player.halfPointByeAllowed) return false
  const taken = rounds.filter(({ byes }) => byes.some((bye) => bye.player === player.id && bye.kind === 'half'))
  return taken.length < paid.perPlayer
}

/** The not-playing list of a coming round, before the engine adds its own bye. */
export function byesFor(tournament: Tournament, round: number, { absences, options }: Traits): Bye[] {
  return inPairingOrder(tournament)
    .filter((player) => isInTheEvent(player) && sitsOut(tournament, player, round))
    .map((player) => {
      const kind = absenceIn(player, round, absences[0]) ?? 'zero'
      const earnsHalf = kind === 'zero' && options.includes('paidAbsences') && isPaid(tournament, player, round)
      return { player: player.id, kind: earnsHalf ? 'half' : kind }
    })
}

export const teamsToPair = (tournament: Tournament, round: number): Team[] =>
  teamsInOrder(tournament).filter((team) => team.status === 'active' && !absenceIn(team, round))

export const teamByesFor = (tournament: Tournament, round: number): TeamBye[] =>
  teamsInOrder(tournament).flatMap((team) => {
    const kind = isInTheEvent(team) ? absenceIn(team, round) : undefined
    return kind ? { team: team.id, kind } : []
  })

/** Those who are paired in an existing round as it is now seated, or who are to be paired in a coming one. */
export function playersInRound(tournament: Tournament, number: number): Player[] {
  const round = roundOf(tournament, number)
  if (!round) return playersToPair(tournament, number)
  const paired = new Set(pairedPlayers(round))
  return inPairingOrder(tournament).filter(({ id }) => paired.has(id))
}

export function teamsInRound(tournament: Tournament, number: number): Team[] {
  const round = roundOf(tournament, number)
  if (!round) return teamsToPair(tournament, number)
  const paired = new Set(pairedTeams(round))
  return teamsInOrder(tournament).filter(({ id }) => paired.has(id))
}

/** A paired round gives what the absence scored, which may be a paid half point; a coming round what was asked. */
export function absencesOf({ rounds }: Tournament, player: Player): Absence[] {
  const taken = rounds.flatMap(({ number, byes }) => {
    const kind = byes.find((bye) => bye.player === player.id)?.kind
    return kind && kind !== 'pairing-allocated' && kind !== 'rest' ? { round: number, kind } : []
  })
  return [...taken, ...player.absences.filter(({ round }) => round > rounds.length)]
}

/** Someone who missed a paired round stays absent from it, so only its points can be taken back. */
export const canTakeBack = ({ rounds }: Tournament, { round, kind }: Absence): boolean =>
  round > rounds.length || kind !== 'zero'

/** A round's byes, and the teams that entered after it was paired, since those can still be given a match. */
export function teamsNotPlaying({ teams }: Tournament, round: Round): TeamBye[] {
  const listed = new Set([...pairedTeams(round), ...round.teamByes.map(({ team }) => team)])
  const late = teams.filter(({ id, status }) => status === 'active' && !listed.has(id))
  return [...round.teamByes, ...late.map(({ id }): TeamBye => ({ team: id, kind: 'zero' }))]
}
