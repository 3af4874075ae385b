import type { Fraction, PlayerId, Tournament } from '../../../model'
import { byStrengthAndName } from '../../../tournament/initial-order'
import type { Field } from '../../contract/engine'
import { keizerLadder, type Rung } from '../ladder/ladder'

export interface KeizerPlayer {
  readonly id: PlayerId
  /** On the whole ladder, which also holds those who are absent. */
  readonly place: number
  readonly total: Fraction
  readonly byes: number
  /** It bars the bye of an odd field. */
  readonly hadFullPointBye?: true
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

type Standing = Pick<Rung, 'player' | 'total' | 'history'>

function playerOn({ player, total, history }: Standing, place: number, present: ReadonlySet<PlayerId>): KeizerPlayer {
  const met: Partial<Record<PlayerId, number>> = {}
  for (const [index, past] of history.entries()) {
    if (past.kind === 'game' && present.has(past.opponent)) met[past.opponent] = index + 1
  }
  const byes = history.filter((past) => past.kind === 'bye').map(({ bye }) => bye)
  return {
    id: player.id,
    place,
    total,
    byes: byes.filter((bye) => bye === 'pairing-allocated').length,
    ...(byes.includes('full') && { hadFullPointBye: true }),
    whites: history.filter((past) => past.kind === 'game' && past.colour === 'white').length,
    met,
  }
}

/** The ladder as it was published. Newcomers have nothing yet, so they stand among the others who have nothing. */
function ladderWithNewcomers(tournament: Tournament, afterRound: number, present: ReadonlySet<PlayerId>): Standing[] {
  const { rungs } = keizerLadder(tournament, afterRound)
  const onLadder = new Set(rungs.map(({ player }) => player.id))
  const newcomers = tournament.players
    .filter(({ id }) => present.has(id) && !onLadder.has(id))
    .map((player): Standing => ({ player, total: [0, 1], history: [] }))
  const hasScored = ({ total }: Standing): boolean => total[0] > 0
  const inOrder = byStrengthAndName(tournament.settings)
  const withNothing = [...rungs.filter((rung) => !hasScored(rung)), ...newcomers]
  return [...rungs.filter(hasScored), ...withNothing.sort((one, other) => inOrder(one.player, other.player))]
}

export function keizerInput(
  tournament: Tournament,
  field: Pick<Field, 'round' | 'participants' | 'apart'>,
): KeizerInput {
  const present = new Set(field.participants)
  const ladder = ladderWithNewcomers(tournament, field.round - 1, present)
  return {
    round: field.round,
    rematchGap: tournament.settings.keizer.rematchGap,
    players: ladder.flatMap((rung, index) => (present.has(rung.player.id) ? playerOn(rung, index + 1, present) : [])),
    apart: field.apart
      .filter(({ strength }) => strength === 'rule')
      .map(({ players }) => players.filter((id) => present.has(id)))
      .filter((group) => group.length > 1),
  }
}
