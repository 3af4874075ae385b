import type { Fraction, KeizerSettings, PlayerId } from '../../../model'
import type { ByeRound, PlayerRound } from '../../../tournament/player-rounds'

export type EarningKind =
  | 'win'
  | 'draw'
  | 'loss'
  | 'unfinished'
  | 'forfeit-win'
  | 'forfeit-loss'
  | 'bye'
  | 'full-point-bye'
  | 'half-point-bye'
  | 'excused'
  | 'excused-unpaid'
  | 'club-duty'
  | 'absent'
  | 'out'

/** What a round gives a player: a share of someone's value, whatever that value comes to be. */
export interface Earning {
  readonly kind: EarningKind
  readonly share: Fraction
  readonly of: PlayerId
}

const BYE_EARNINGS: Record<ByeRound['bye'], EarningKind> = {
  'pairing-allocated': 'bye',
  full: 'full-point-bye',
  half: 'half-point-bye',
  excused: 'excused',
  'club-duty': 'club-duty',
  zero: 'absent',
  rest: 'absent',
  out: 'out',
}

function kindOf(past: PlayerRound): EarningKind {
  if (past.kind === 'bye') return BYE_EARNINGS[past.bye]
  if (past.kind === 'forfeit') return past.won ? 'forfeit-win' : 'forfeit-loss'
  return past.state === 'finished' && past.result ? past.result : 'unfinished'
}

export const sharesOf = (settings: KeizerSettings): Partial<Record<EarningKind, Fraction>> => ({
  win: [1, 1],
  draw: [1, 2],
  // These two byes score as a win and a draw. With no opponent to earn from, the value is the player's own.
  'full-point-bye': [1, 1],
  'half-point-bye': [1, 2],
  'forfeit-win': settings.forfeitWin,
  bye: settings.bye,
  excused: settings.excused,
  'club-duty': settings.clubDuty,
})

/** One per round. The cap on paid absences takes the earliest ones, and leaves club duty alone. */
export function earningsOf(player: PlayerId, history: readonly PlayerRound[], settings: KeizerSettings): Earning[] {
  const shares = sharesOf(settings)
  let absences = 0
  return history.map((past) => {
    let kind = kindOf(past)
    if (kind === 'excused' && ++absences > (settings.maxPaidAbsences ?? Number.POSITIVE_INFINITY)) {
      kind = 'excused-unpaid'
    }
    return { kind, share: shares[kind] ?? [0, 1], of: past.kind === 'game' ? past.opponent : player }
  })
}
