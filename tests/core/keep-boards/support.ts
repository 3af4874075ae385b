import { asPrinted } from '../../../core/tournament/printed-round'
import { attemptConfirmed } from '../support'

export const LATER = '2026-05-02T11:00:00.000Z'

/** The command that gives the server the desk's rounds from one on. */
export const keepOf = (server, desk, rest = {}) => {
  const { round = desk.rounds.length } = rest
  return {
    type: 'keep-boards',
    round,
    rounds: desk.rounds.slice(round - 1).map(asPrinted),
    expect: { pairedAt: server.rounds[round - 1]?.pairedAt ?? null },
    ...rest,
  }
}

/** The accepted decision, with every warning ticked. */
export function keep(server, desk, rest = {}) {
  const decision = attemptConfirmed(server, keepOf(server, desk, rest), { now: LATER })
  if (decision.status === 'refused') throw new Error(JSON.stringify(decision.refusal))
  return decision
}

export const kindsIn = ({ log }) => log.map(({ kind }) => kind)
