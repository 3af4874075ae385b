import type { BoardAccount, KeizerAccount, PassedOver } from '../pairing/keizer/account'
import type { KeizerInput, KeizerPlayer } from '../pairing/keizer/input'
import { keizerAccount } from '../pairing/keizer/pair'
import { nameList } from '../text/facts'
import { samePairs } from '../tournament/boards'
import type { PlayerId } from '../tournament/model'
import { finish } from '../work'
import type { KeizerField } from './basis'
import type { Reason, Topic } from './rules'
import type { Voice } from './voice'

/** A nearer player who was not taken. `withheld` stands for any reason that spectators are not told. */
type Passed = PassedOver | { readonly player: PlayerId; readonly reason: 'withheld' }

type Board = Pick<BoardAccount, 'higher' | 'lower' | 'white'> & { readonly passedOver: readonly Passed[] }

/** The engine's own account; null if today's engine no longer gives these boards. */
export function accountOfKeizer({ input, answer }: KeizerField): KeizerAccount | null {
  const account = finish(keizerAccount(input))
  if (!account) return null
  const pairs = account.boards.map(({ higher, lower, white }) => [white, white === higher ? lower : higher] as const)
  return samePairs({ pairs, byes: account.bye ? [account.bye.player] : [] }, answer) ? account : null
}

function playerIn({ players }: KeizerInput, id: PlayerId): KeizerPlayer {
  const player = players.find((each) => each.id === id)
  if (!player) throw new Error(`${id} is not on this ladder`)
  return player
}

function passedReasons({ text, name }: Voice, passedOver: readonly Passed[]): Reason[] {
  const { passed } = text.keizer
  const label = (each: Passed): string =>
    each.reason === 'already-met' ? passed.inRound(name(each.player), each.round) : name(each.player)
  return (['already-met', 'kept-apart', 'rest-unpairable', 'withheld'] as const).flatMap((reason) => {
    const names = passedOver.filter((each) => each.reason === reason).map(label)
    return names.length > 0 ? { text: passed[reason](names.join('; ')) } : []
  })
}

export function boardTopics(input: KeizerInput, voice: Voice, board: Board): Topic[] {
  const { name, text } = voice
  const { keizer } = text
  const [higher, lower] = [playerIn(input, board.higher), playerIn(input, board.lower)]
  const [white, black] = board.white === higher.id ? [higher, lower] : [lower, higher]
  const rematch = higher.met[lower.id]
  const meets = board.passedOver.length > 0 ? keizer.nearestAllowed : keizer.nearest
  const opponent = [
    { text: meets(name(higher.id), higher.place, name(lower.id), lower.place) },
    ...passedReasons(voice, board.passedOver),
    ...(rematch ? [{ text: keizer.rematch(rematch) }] : []),
  ]
  const colour =
    white.whites === black.whites
      ? keizer.lowerPlace(name(white.id), white.whites)
      : keizer.fewerWhites(name(white.id), white.whites, black.whites)
  return [
    { kind: 'opponent', reasons: opponent },
    { kind: 'colour', reasons: [{ text: colour }] },
  ]
}

export function byeReasons(
  input: KeizerInput,
  { name, text }: Voice,
  id: PlayerId,
  passed: readonly PlayerId[],
  isWhole: boolean,
): Reason[] {
  const { keizer } = text
  const { byes, place } = playerIn(input, id)
  const why = isWhole ? keizer.neededToPair : keizer.passed.withheld
  return [
    { text: text.oddField(input.players.length) },
    { text: keizer.bye(name(id), byes, place) },
    ...(passed.length > 0 ? [{ text: why(nameList(passed.map(name))) }] : []),
  ]
}

export function repeatReasons({ text }: Voice, { repeatsByRule, repeatsUpTo }: KeizerAccount): Reason[] {
  return [
    { text: repeatsByRule > 0 ? text.keizer.repeatsByRule(repeatsByRule) : text.keizer.noRepeats },
    ...(repeatsUpTo > repeatsByRule ? [{ text: text.keizer.repeatsNeeded(repeatsUpTo) }] : []),
  ]
}

/** One player's round, read off the ladder and the boards with no search and without the club's own rules. */
export function keizerTopics({ input, answer }: KeizerField, voice: Voice, id: PlayerId): Topic[] {
  const pair = answer.pairs.find((each) => each.includes(id))
  if (!pair) {
    const own = playerIn(input, id)
    const ahead = input.players.filter(({ byes, place }) => (byes - own.byes || own.place - place) < 0)
    const passed = ahead.map((player) => player.id)
    return [{ kind: 'bye', reasons: byeReasons(input, voice, id, passed, false) }]
  }
  const order = new Map(input.players.map((player, at) => [player.id, at]))
  const at = (player: PlayerId): number => order.get(player) ?? 0
  const [higher, lower] = at(pair[0]) < at(pair[1]) ? pair : [pair[1], pair[0]]
  const taken = new Set([
    ...answer.byes,
    ...answer.pairs.filter((each) => Math.min(...each.map(at)) < at(higher)).flat(),
  ])
  const { met } = playerIn(input, higher)
  const passedOver = input.players
    .slice(at(higher) + 1, at(lower))
    .filter((player) => !taken.has(player.id))
    .map(({ id: player }): Passed => {
      const round = met[player]
      return round ? { player, reason: 'already-met', round } : { player, reason: 'withheld' }
    })
  return boardTopics(input, voice, { higher, lower, white: pair[0], passedOver })
}
