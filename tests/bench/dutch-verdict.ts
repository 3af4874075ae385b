import { accountOf, compareValues } from '../../core/pairing/dutch/account'
import { CRITERIA } from '../../core/pairing/dutch/criteria'
import { pairDutch } from '../../core/pairing/dutch/engine'
import type { DutchInput } from '../../core/pairing/dutch/input'
import type { Pairs, PlayerId } from '../../core/tournament/model'
import { finish } from '../../core/work'

export interface Verdict {
  /** False when the rules do not plainly side with Roundcall, so that someone must look. */
  readonly peerIsWrong: boolean
  readonly reason: string
}

function onCriteria(input: DutchInput, ours: Pairs<PlayerId>, theirs: Pairs<PlayerId>): Verdict {
  const [own, peer] = [accountOf(input, ours), accountOf(input, theirs)]
  if (own.byeScore !== peer.byeScore) return { peerIsWrong: own.byeScore! < peer.byeScore!, reason: 'C5' }
  for (const [index, bracket] of own.brackets.entries()) {
    const other = peer.brackets[index]!
    for (const { id } of CRITERIA) {
      const order = compareValues(bracket.values[id], other.values[id])
      if (order !== 0) return { peerIsWrong: order < 0, reason: id }
    }
    if (bracket.pairs.join() !== other.pairs.join()) return { peerIsWrong: false, reason: 'the order of Article 4' }
  }
  return { peerIsWrong: false, reason: 'colours' }
}

/** Judges two different answers by the rules. */
export function verdictOn(input: DutchInput, ours: Pairs<PlayerId> | null, theirs: Pairs<PlayerId> | null): Verdict {
  if (!theirs) return { peerIsWrong: false, reason: 'the peer finds no pairing' }
  if (!finish(pairDutch(input, { forcedPairs: theirs.pairs }))) {
    const isBarred = theirs.byes.some((id) => /[UF]/.test(input.histories[input.ids.indexOf(id)]!))
    return { peerIsWrong: true, reason: isBarred ? 'C2' : 'C1 or C3' }
  }
  return ours ? onCriteria(input, ours, theirs) : { peerIsWrong: false, reason: 'Roundcall finds no pairing' }
}
