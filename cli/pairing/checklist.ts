import { format, parse } from 'node:path'
import type { Pairs } from '../../core/model'
import { toDecimal } from '../../core/model/points'
import type { DutchInput } from '../../core/systems/dutch/engine/input'
import { type DutchPlayer, rankedPlayers, scoregroups } from '../../core/systems/dutch/engine/players'
import type { Arguments } from './arguments'
import { writeText } from './files'
import { numberedPairs, startingRank } from './numbers'

const FLOATS = { down: 'D', up: 'U', none: '' }

/** `W` is absolute, `(W)` strong and `w` mild; `A` accepts either colour. */
function preferenceMark({ preference }: DutchPlayer): string {
  if (!preference) return 'A'
  const letter = preference.colour === 'white' ? 'W' : 'B'
  return { absolute: letter, strong: `(${letter})`, mild: letter.toLowerCase() }[preference.strength]
}

/** The `Cur` column: the opponent, and the colour that this player has. */
export function currentGames(pairs: Pairs | null): Map<number, string> {
  const games = new Map<number, string>()
  for (const [white, black] of pairs ? numberedPairs(pairs) : []) {
    games.set(white, black === 0 ? '(bye)' : `(${black}W)`).set(black, `(${white}B)`)
  }
  return games
}

/** A row per player under bbpPairings' headings, with tabs between columns and a blank line between scoregroups. */
export function checklistOf(input: DutchInput, pairs: Pairs | null): string {
  const games = currentGames(pairs)
  const rounds = Array.from({ length: input.round - 1 }, (_, index) => `R${index + 1}`)
  const heading = ['ID', 'Pts', 'Colours', 'Pref', 'C2', 'C14', 'C16', 'Cur', '', ...rounds].join('\t')
  const row = (player: DutchPlayer): string =>
    [
      startingRank(player.id),
      toDecimal(player.score).toFixed(player.score % 10 === 0 ? 1 : 2),
      player.colours.toUpperCase(),
      preferenceMark(player),
      player.mayTakeBye ? 'Y' : 'N',
      FLOATS[player.lastFloat ?? 'none'],
      FLOATS[player.floatBeforeLast ?? 'none'],
      games.get(startingRank(player.id)) ?? '',
      '',
      ...input.opponents[player.index]!.map((opponent) => (opponent < 0 ? '' : startingRank(input.ids[opponent]!))),
    ].join('\t')
  const groups = scoregroups(rankedPlayers(input)).map((group) => group.map(row).join('\n'))
  return `${[`Round #${input.round}`, heading, ...groups].join('\n\n')}\n\n`
}

/** Does what `-l` asks, if it was given. Without a name, the list goes beside the tournament's file. */
export function writeChecklist(file: string, { flags }: Arguments, rounds: readonly { checklist(): string }[]): void {
  if (!flags.has('-l')) return
  const { dir, name } = parse(file)
  writeText(flags.get('-l') ?? format({ dir, name, ext: '.list' }), rounds.map((round) => round.checklist()).join(''))
}
