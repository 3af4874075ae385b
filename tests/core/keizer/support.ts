import { formatFraction } from '../../../core/standings/keizer/fraction'
import { keizerTable } from '../../../core/standings/keizer/table'
import { defaultSettings } from '../../../core/systems/defaults'
import { event, idOf, run } from '../support'

export const ladder = (players, keizer = {}, settings = {}) =>
  event({
    system: 'keizer',
    roundCount: 20,
    players,
    keizer: { ...defaultSettings('', 'keizer', 1).keizer, ...keizer },
    ...settings,
  })

/** `['Ana 12½', 'Dev 11']`. */
export const totals = (tournament, afterRound?: number) =>
  keizerTable(tournament, afterRound).rows.map(({ name, total }) => `${name} ${formatFraction(total)}`)

export const rowOf = (tournament, name: string) => keizerTable(tournament).rows.find((row) => row.name === name)

/** Marks players for the coming round. */
export const mark = (tournament, presence: string, ...names: string[]) =>
  run(tournament, {
    type: 'set-presence',
    round: tournament.rounds.length + 1,
    presence,
    players: names.map((name) => idOf(tournament, name)),
  })
