import type { Pairs, PlayerId, Round, Tournament } from '../../model'
import { SYSTEMS } from '../../pairing/task'
import type { Warning } from '../../text'
import { pairingAllocatedByes } from '../boards'
import { handEditBreaches } from '../pairing/breaches'
import { fieldsAsPaired } from '../pairing/field'
import { nameOf } from '../update'
import type { Judge } from './judge'

function breaches(tournament: Tournament, round: Round, { pairs, byes }: Pairs<PlayerId>): Warning[] {
  const concerned = new Set([...pairs.flat(), ...byes])
  const found: Warning[] = handEditBreaches(tournament, round).filter(({ players }) =>
    players.some((id) => concerned.has(id)),
  )
  const names = pairingAllocatedByes(round).map((id) => nameOf(tournament, id))
  return byes.length > 0 && names.length > 1 ? [...found, { code: 'second-allocated-bye', names }] : found
}

/** The Dutch engine pairs whoever now has a seat or the bye, from the rounds before this one. */
export const swissJudge: Judge = {
  breaches,
  reference(tournament, { number }) {
    const fields = fieldsAsPaired(tournament, number)
    return {
      system: 'swiss',
      round: number,
      size: fields.flatMap(({ participants }) => participants).length,
      inputs: fields.map((field) => SYSTEMS.swiss.input(tournament, field)),
    }
  },
}
