import type { Warning } from '../../facts/warnings'
import type { Pairs, PlayerId, Round, Tournament } from '../../model'
import { everyoneIn, pairingAllocatedByes } from '../../tournament/boards'
import { nameOf } from '../../tournament/update'
import type { Judge } from '../contract/judge'
import { handEditBreaches } from '../swiss/basic-rules'
import { dutchEngine } from './engine'
import { fieldsAsPaired } from './engine/fields'
import { repair } from './repair'

function breaches(tournament: Tournament, round: Round, changed: Pairs<PlayerId>): Warning[] {
  const concerned = new Set(everyoneIn(changed))
  const found: Warning[] = handEditBreaches(tournament, round).filter(({ players }) =>
    players?.some((id) => concerned.has(id)),
  )
  const names = pairingAllocatedByes(round).map((id) => nameOf(tournament, id))
  return changed.byes.length > 0 && names.length > 1 ? [...found, { code: 'second-allocated-bye', names }] : found
}

/** The Dutch engine pairs whoever now has a seat or the bye, from the rounds before this one. */
export const dutchJudge: Judge = {
  breaches,
  repair,
  reference(tournament, { number }) {
    const fields = fieldsAsPaired(tournament, number)
    return {
      system: 'swiss',
      round: number,
      size: fields.flatMap(({ participants }) => participants).length,
      inputs: fields.map((field) => dutchEngine.input(tournament, field)),
    }
  },
}
