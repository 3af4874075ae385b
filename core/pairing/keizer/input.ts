import { keizerLadder, type Rung } from '../../standings/keizer/ladder'
import type { Fraction, PlayerId, Tournament } from '../../tournament/model'
import type { Field } from '../system'

export interface KeizerPlayer {
  readonly id: PlayerId
  /** On the whole ladder, which also holds those who are absent. */
  readonly place: number
  readonly total: Fraction
  readonly byes: number
  readonly whites: number
  /** For each player present whom they have met, the latest round in which they did. A forfeit is no meeting. */
  readonly met: Readonly<Partial<Record<PlayerId, number>>>
}

export interface KeizerInput {
  readonly round: number
  readonly rematchGap: number | null
  /** Those present, in ladder order. */
  readonly players: readonly KeizerPlayer[]
  /** No two players of one group may meet. */
  readonly apart: readonly (readonly PlayerId[])[]
}

function playerOn({ player, place, total, entries }: Rung, present: ReadonlySet<PlayerId>): KeizerPlayer {
  const met: Partial<Record<PlayerId, number>> = {}
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === 'game' && present.has(entry.opponent)) met[entry.opponent] = index + 1
  }
  return {
    id: player.id,
    place,
    total,
    byes: entries.filter((entry) => entry.kind === 'bye' && entry.bye === 'pairing-allocated').length,
    whites: entries.filter((entry) => entry.kind === 'game' && entry.colour === 'white').length,
    met,
  }
}

export function keizerInput(tournament: Tournament, field: Field): KeizerInput {
  const present = new Set(field.participants)
  // Whoever is to be paired is on the ladder, even if a file has them starting later.
  const players = tournament.players.map((player) => (present.has(player.id) ? { ...player, firstRound: 1 } : player))
  const { rungs } = keizerLadder({ ...tournament, players }, field.round - 1)
  return {
    round: field.round,
    rematchGap: tournament.settings.keizer.rematchGap,
    players: rungs.filter(({ player }) => present.has(player.id)).map((rung) => playerOn(rung, present)),
    apart: field.apart
      .filter(({ strength }) => strength === 'rule')
      .map(({ players }) => players.filter((id) => present.has(id)))
      .filter((group) => group.length > 1),
  }
}
