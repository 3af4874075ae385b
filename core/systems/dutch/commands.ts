import { z } from 'zod'
import type { OutOfPlace } from '../../facts/details'
import type { Refusal } from '../../facts/refusals'
import type { Player, Tournament } from '../../model'
import { playerId } from '../../model/fields'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { strengthOf } from '../../tournament/initial-order'
import { inPairingOrder, newNumbering, numbered } from '../../tournament/numbers'
import { playerOf, withPlayer } from '../../tournament/update'
import { LAST_ROUND_TO_RENUMBER, playersOutOfPlace, renumberedByRating } from './out-of-place'

function whyNumbersAreFinal(tournament: Tournament): Refusal | null {
  if (tournament.settings.system !== 'swiss') return { code: 'only-in-a-swiss' }
  if (tournament.rounds.length < LAST_ROUND_TO_RENUMBER) return null
  return { code: 'numbers-are-final', round: LAST_ROUND_TO_RENUMBER }
}

/** Whose numbers `renumber` would change now. */
export const playersToRenumber = (tournament: Tournament): OutOfPlace[] =>
  whyNumbersAreFinal(tournament) ? [] : playersOutOfPlace(tournament)

/** Those with whom a player could exchange pairing numbers now: the others of the same strength. */
export function exchangePartnersOf(tournament: Tournament, player: Player): Player[] {
  if (whyNumbersAreFinal(tournament)) return []
  const strength = strengthOf(player, tournament.settings)
  return inPairingOrder(numbered(tournament)).filter(
    (other) => other.id !== player.id && strengthOf(other, tournament.settings) === strength,
  )
}

const renumber = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('renumber') }),
  decide(tournament) {
    const final = whyNumbersAreFinal(tournament)
    if (final) return refuse(final)
    const moved = playersOutOfPlace(tournament)
    if (moved.length === 0) return accept(tournament, [])
    return accept(
      renumberedByRating(tournament),
      { kind: 'renumbered', moved, players: moved.map(({ player }) => player) },
      { restorePoint: true },
    )
  },
})

const exchangeNumbers = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('exchange-numbers'), players: z.tuple([playerId, playerId]) }),
  decide(before, { players }) {
    const final = whyNumbersAreFinal(before)
    if (final) return refuse(final)
    const tournament = numbered(before)
    const [one, other] = players.map((id) => playerOf(tournament, id))
    if (!one || !other) return refuse({ code: 'no-such-player' })
    if (one === other) return accept(before, [])
    const names = [one.name, other.name]
    if (strengthOf(one, tournament.settings) !== strengthOf(other, tournament.settings)) {
      return refuse({ code: 'ratings-differ', names })
    }
    const exchanged = withPlayer(withPlayer(tournament, { ...one, pairingNumber: other.pairingNumber }), {
      ...other,
      pairingNumber: one.pairingNumber,
    })
    // The arbiter has now chosen the numbers, so they survive unpairing round 1.
    const numbering = before.numbering ?? newNumbering('hand')
    const origin = numbering.origin === 'pairing' ? 'hand' : numbering.origin
    return accept({ ...exchanged, numbering: { ...numbering, origin } }, { kind: 'numbers-exchanged', names, players })
  },
})

export const numberingCommands = [renumber, exchangeNumbers]
