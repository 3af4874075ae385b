import { systemOf } from '../../../core/systems'
import { event, run, sheet } from '../support'

/** An unpaired round robin whose round count fits. */
export function roundRobin(players, settings = {}) {
  const tournament = event({ system: 'round-robin', players, ...settings })
  return run(tournament, {
    type: 'update-settings',
    changes: { roundCount: systemOf(tournament.settings).roundsNeeded(tournament) },
  })
}

export const sheets = (tournament) => tournament.rounds.map(({ number }) => sheet(tournament, number))
