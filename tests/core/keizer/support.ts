import { defaultSettings } from '../../../core/systems/defaults'
import { formatFraction } from '../../../core/systems/keizer/ladder/fraction'
import { ranking } from '../../../core/views/ranking'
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
  ladderAfter(tournament, afterRound).rows.map(({ name, total }) => `${name} ${formatFraction(total)}`)

export const rowOf = (tournament, name: string) => ladderAfter(tournament).rows.find((row) => row.name === name)

/** Marks players for the coming round. */
export const mark = (tournament, presence: string, ...names: string[]) =>
  run(tournament, {
    type: 'set-presence',
    round: tournament.rounds.length + 1,
    presence,
    players: names.map((name) => idOf(tournament, name)),
  })

/** The ladder's figures, without what follows the rest of the event, such as who has entered since. */
export function ladderAfter(tournament, afterRound?: number) {
  const table = ranking(tournament, { afterRound })
  const { notation, addOwnValue, unfinishedGames, notes } = table
  const figuresOf = ({ id, name, title, rating, status, rank, value, total, wins, draws, losses, worths }) => {
    return {
      id,
      name,
      title,
      rating,
      withdrawn: status === 'withdrawn',
      rank,
      value,
      total,
      wins,
      draws,
      losses,
      worths,
    }
  }
  const [rows, expelled] = [table.rows.map(figuresOf), table.expelled.map(figuresOf)]
  return { afterRound: table.afterRound, rows, expelled, notation, addOwnValue, unfinishedGames, notes }
}
