import type { Pairs, PlayerId } from '../../core/model'
import { accountOf, compareValues } from '../../core/systems/dutch/engine/account'
import { CRITERIA } from '../../core/systems/dutch/engine/criteria'
import type { DutchInput } from '../../core/systems/dutch/engine/input'
import { pairDutch } from '../../core/systems/dutch/engine/pair'
import { finish } from '../../core/work'

export interface Verdict {
  /** Only for a broken absolute criterion. The others are scored by Roundcall's own table, so someone must look. */
  readonly peerIsWrong: boolean
  readonly reason: string
}

const winner = (order: number): string => (order < 0 ? 'Roundcall' : 'the peer')

function onCriteria(input: DutchInput, ours: Pairs<PlayerId>, theirs: Pairs<PlayerId>): string {
  const [own, peer] = [accountOf(input, ours), accountOf(input, theirs)]
  if (own.byeScore !== peer.byeScore) return `${winner(own.byeScore! - peer.byeScore!)} is better on C5`
  for (const [index, bracket] of own.brackets.entries()) {
    const other = peer.brackets[index]!
    for (const { id } of CRITERIA) {
      const order = compareValues(bracket.values[id], other.values[id])
      if (order !== 0) return `${winner(order)} is better on ${id}`
    }
    if (bracket.pairs.join() !== other.pairs.join()) return 'the order of Article 4'
  }
  return 'colours'
}

/** Judges two different answers by the rules. */
export function verdictOn(input: DutchInput, ours: Pairs<PlayerId> | null, theirs: Pairs<PlayerId> | null): Verdict {
  if (!theirs) return { peerIsWrong: false, reason: 'the peer finds no pairing' }
  if (!finish(pairDutch(input, { forcedPairs: theirs.pairs }))) {
    const isBarred = theirs.byes.some((id) => /[UF]/.test(input.histories[input.ids.indexOf(id)]!))
    return { peerIsWrong: true, reason: isBarred ? 'C2' : 'C1 or C3' }
  }
  return { peerIsWrong: false, reason: ours ? onCriteria(input, ours, theirs) : 'Roundcall finds no pairing' }
}
