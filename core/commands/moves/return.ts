import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Arrived, Departure, PlayerId, Restriction, Tournament, Traveller } from '../../model'
import { MAX_PLAYERS } from '../../model/limits'
import { participantId } from '../../model/parts'
import { type Outcome, ok } from '../../outcome'
import { type Accepted, accept, defineCommand, refuse } from '../../tournament/decision'
import { namesAmong, strandedIn, travellersIn, withMoves } from '../../tournament/moves'
import { inPairingOrder, numberInOrder } from '../../tournament/numbers'
import { playerOf, withPlayer, withSettings } from '../../tournament/update'
import { withAbsence } from '../players/attendance'
import { enterTravellers } from './enter'

/** How a move ends in the section that was left. */

/** A restriction that went with its last but one member comes back too. */
function withRestriction(tournament: Tournament, id: PlayerId, saved: Restriction): Tournament {
  const { restrictions } = tournament.settings
  const present = restrictions.find((other) => other.id === saved.id)
  const restriction = present ?? saved
  if (restriction.who.kind !== 'players') return tournament
  const players = [...new Set([...restriction.who.players, id])].filter((each) => playerOf(tournament, each))
  if (players.length < 2) return tournament
  const whole = { ...restriction, who: { ...restriction.who, players } }
  const all = present ? restrictions.map((other) => (other === present ? whole : other)) : [...restrictions, whole]
  return withSettings(tournament, { restrictions: all })
}

/** Gives back what only this section knew of a player: their number, the points of their byes and their restrictions. */
function asBefore(entered: Tournament, { player, byes, restrictions }: Traveller): Tournament {
  const newcomer = player && playerOf(entered, player.id)
  if (!player || !newcomer) return entered
  const { id, pairingNumber, absences } = player
  let tournament = restrictions.reduce((each, restriction) => withRestriction(each, id, restriction), entered)
  for (const { round, kind } of byes) tournament = withAbsence(tournament, newcomer, [round], kind).tournament
  const firstRound = Math.min(player.firstRound, newcomer.firstRound)
  const stillAsked = absences.filter(({ round }) => round <= tournament.settings.roundCount)
  tournament = withPlayer(tournament, { ...newcomer, firstRound, absences: stillAsked })
  if (!tournament.numbering || pairingNumber === null) return tournament
  const others = inPairingOrder(tournament).filter((other) => other.id !== id)
  return numberInOrder(tournament, others.toSpliced(pairingNumber - 1, 0, newcomer))
}

const withoutDepartures = (tournament: Tournament, ended: readonly Departure[]): Tournament =>
  withMoves(tournament, { departures: tournament.moves.departures.filter((each) => !ended.includes(each)) })

function takeBack(tournament: Tournament, departures: readonly Departure[]): Outcome<Tournament, Refusal> {
  let reinstated = withoutDepartures(tournament, departures)
  const travellers: Traveller[] = []
  for (const traveller of travellersIn(departures)) {
    const { player } = traveller
    const stayed = player && playerOf(tournament, player.id)
    if (stayed) reinstated = withPlayer(reinstated, { ...stayed, status: player.status })
    else travellers.push(traveller)
  }
  const entered = enterTravellers(reinstated, travellers, 'own')
  if (!entered.ok) return entered
  const numberOf = ({ player }: Traveller): number => player?.pairingNumber ?? 0
  const byNumber = travellers.toSorted((one, other) => numberOf(one) - numberOf(other))
  return ok(byNumber.reduce(asBefore, entered.value.tournament))
}

const whoIn = (departures: readonly Departure[]): { names: string[]; players: PlayerId[] } => ({
  names: namesAmong(travellersIn(departures)),
  players: travellersIn(departures).flatMap(({ player }) => player?.id ?? []),
})

/** `arrivals` are in the order of the departures, or null if the other section refused. */
export function closeMove(before: Tournament, move: string, arrivals: readonly Arrived[] | null): Accepted {
  const { open, departures } = before.moves
  if (!open.some(({ id }) => id === move)) return accept(before, [])
  const closed = withMoves(before, { open: open.filter(({ id }) => id !== move) })
  const party = departures.filter((departure) => departure.move === move)
  if (arrivals) {
    const arrived = (departure: Departure): Departure => {
      const arrival = arrivals[party.indexOf(departure)]
      return arrival
        ? { ...departure, arrivedAs: arrival.id, leftBehind: arrival.leftBehind, traveller: null }
        : departure
    }
    return accept(withMoves(closed, { departures: departures.map(arrived) }), [])
  }
  const back = takeBack(closed, party)
  const section = party[0]?.section ?? ''
  return accept(back.ok ? back.value : closed, { kind: 'move-refused', ...whoIn(party), section, isBack: back.ok })
}

export const settleStranded = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('settle-stranded'),
    /** Players and teams whom a move has left in no section. */
    ids: z
      .array(participantId)
      .min(1)
      .max(2 * MAX_PLAYERS),
    /** False removes them for good. */
    takeBack: z.boolean(),
  }),
  decide(tournament, { ids, takeBack: isBack }) {
    const party = strandedIn(tournament).filter(({ id }) => ids.includes(id))
    if (party.length < new Set(ids).size) return refuse({ code: 'stale' })
    const after = isBack ? takeBack(tournament, party) : ok(withoutDepartures(tournament, party))
    return after.ok ? accept(after.value, { kind: 'stranded-settled', ...whoIn(party), isBack }) : refuse(after.error)
  },
})
