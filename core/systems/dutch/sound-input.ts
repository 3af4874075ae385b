import type { Refusal } from '../../facts/refusals'
import { firstRepeated } from '../../maps'
import type { Tournament } from '../../model'
import { seatedPlayers } from '../../tournament/boards'
import { nameOf } from '../../tournament/update'

/** The Dutch engine takes its input on trust, and would pair a record that contradicts itself without a word. */
export function whyInputIsUnsound(tournament: Tournament): Refusal | null {
  const number = firstRepeated(tournament.players.flatMap(({ pairingNumber }) => pairingNumber ?? []))
  if (number !== undefined) return { code: 'number-is-shared', number }
  for (const round of tournament.rounds) {
    const twice = firstRepeated([...seatedPlayers(round), ...round.byes.map(({ player }) => player)])
    if (twice) return { code: 'placed-twice', round: round.number, name: nameOf(tournament, twice) }
  }
  return null
}
