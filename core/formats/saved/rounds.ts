import { ABSENCE_KINDS, type Board, type Bye, type ByeKind, type Player, type Round, type Settings } from '../../model'
import { newRound } from '../../model/defaults'
import { MAX_FIRST_BOARD } from '../../model/limits'
import { hasFixedSchedule } from '../../systems/traits'
import { PLAIN_POSTPONEMENT } from '../../tournament/boards'
import { sectionOf } from '../../tournament/categories'
import type { Requests } from '../trf/read/absences'
import type { Refuse, SavedEvent, SavedRound } from './event'
import { idOf } from './players'

const numbersIn = ({ games, byes }: SavedRound): number[] => [
  ...games.flatMap(({ white, black }) => [white, black]),
  ...byes.map(({ player }) => player),
]

/** The rounds up to the last that has a game, once every round has been checked. */
export function pairedRounds({ players, rounds }: SavedEvent, refuse: Refuse): readonly SavedRound[] {
  rounds.forEach((saved, index) => {
    const round = index + 1
    const seen = new Set<number>()
    for (const number of numbersIn(saved)) {
      if (!players[number - 1]) refuse({ code: 'saved-player-unknown', round, number })
      if (seen.has(number)) refuse({ code: 'saved-player-twice', round, number })
      seen.add(number)
    }
  })
  const paired = rounds.slice(0, rounds.findLastIndex(({ games }) => games.length > 0) + 1)
  const empty = paired.findIndex((round) => numbersIn(round).length === 0)
  return empty === -1 ? paired : refuse({ code: 'saved-round-empty', round: empty + 1 })
}

/** Gives the first round that lists a starting number. Nobody comes late to a round robin. */
export function firstRoundsIn(paired: readonly SavedRound[], settings: Settings): (number: number) => number {
  if (hasFixedSchedule(settings)) return () => 1
  const listed = paired.map((round) => new Set(numbersIn(round)))
  return (number) => listed.findIndex((numbers) => numbers.has(number)) + 1 || paired.length + 1
}

export function roundFrom(saved: SavedRound, number: number, players: readonly Player[], settings: Settings): Round {
  const boards = saved.games.map(({ white, black, result, board, isPostponed }, index): Board => {
    const category = sectionOf(players[white - 1] as Player, settings)
    return {
      number: board ?? index + 1,
      white: idOf(white),
      black: idOf(black),
      result,
      ...(isPostponed && { postponed: PLAIN_POSTPONEMENT }),
      ...(category && { category }),
    }
  })
  const seated = new Set(boards.flatMap(({ white, black }) => [white, black]))
  const given = new Map(saved.byes.map(({ player, kind }) => [idOf(player), kind]))
  const idle = players.filter(({ id, firstRound }) => !seated.has(id) && firstRound <= number)
  const inThisSystem = (kind: ByeKind): ByeKind => {
    if (!hasFixedSchedule(settings)) return kind === 'rest' ? 'zero' : kind
    return kind === 'pairing-allocated' || (kind === 'zero' && idle.length === 1) ? 'rest' : kind
  }
  const byes = idle.map(({ id }): Bye => ({ player: id, kind: inThisSystem(given.get(id) ?? 'zero') }))
  const virtualPoints = Object.fromEntries([...(saved.virtualPoints ?? [])].map(([at, points]) => [idOf(at), points]))
  const firstBoard = boards.reduce((lowest, board) => Math.min(lowest, board.number), MAX_FIRST_BOARD)
  return newRound({
    number,
    system: settings.system,
    firstBoard: boards.length > 0 ? firstBoard : 1,
    origin: 'import',
    boards,
    byes,
    virtualPoints,
  })
}

/** Every absence that the file lists. Those of rounds that are not paired yet were asked for ahead. */
export function requestsIn({ rounds }: SavedEvent): Requests {
  const requests: Requests = new Map()
  rounds.forEach(({ byes }, index) => {
    for (const bye of byes) {
      const [id, kind] = [idOf(bye.player), ABSENCE_KINDS.find((absence) => absence === bye.kind)]
      if (kind) requests.set(id, (requests.get(id) ?? new Map()).set(index + 1, kind))
    }
  })
  return requests
}
