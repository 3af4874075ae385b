import { dequal } from 'dequal'
import { changedFields } from '../../core/tournament/expect'
import type { Board, Player, Result, Round, Tournament } from '../../core/tournament/model'
import { nameOf, playersById, roundOf } from '../../core/tournament/update'

export interface ResultChange {
  readonly round: number
  readonly game: string
  readonly now: Result | null
  readonly saved: Result | null
}

/** What going back to a restore point would change. */
export interface Differences {
  readonly roundsLost: number[]
  readonly roundsRegained: number[]
  readonly roundsRepaired: number[]
  readonly results: ResultChange[]
  readonly playersLost: string[]
  readonly playersRegained: string[]
  readonly playersChanged: string[]
  readonly numbersChange: boolean
  readonly settingsChange: boolean
}

const seats = ({ white, black }: Board): string => `${white}-${black}`
const numbers = (rounds: readonly Round[]): number[] => rounds.map(({ number }) => number)
const names = (players: readonly Player[]): string[] => players.map(({ name }) => name)

function resultChanges(present: Tournament, saved: Round): ResultChange[] {
  const boards = new Map(roundOf(present, saved.number)?.boards.map((board) => [seats(board), board]))
  return saved.boards.flatMap((board) => {
    const now = boards.get(seats(board))?.result
    if (now === undefined || now === board.result) return []
    const game = `${nameOf(present, board.white)} – ${nameOf(present, board.black)}`
    return { round: saved.number, game, now, saved: board.result }
  })
}

export function differences(present: Tournament, saved: Tournament): Differences {
  const [now, before] = [playersById(present), playersById(saved)]
  const edits = (player: Player): (keyof Player)[] => changedFields(player, before.get(player.id) ?? {})
  const seating = (round?: Round): string[] | undefined => round?.boards.map(seats).sort()
  const shared = saved.rounds.slice(0, present.rounds.length)
  return {
    roundsLost: numbers(present.rounds.slice(saved.rounds.length)),
    roundsRegained: numbers(saved.rounds.slice(present.rounds.length)),
    roundsRepaired: numbers(shared.filter((round) => !dequal(seating(round), seating(roundOf(present, round.number))))),
    results: shared.flatMap((round) => resultChanges(present, round)),
    playersLost: names(present.players.filter(({ id }) => !before.has(id))),
    playersRegained: names(saved.players.filter(({ id }) => !now.has(id))),
    playersChanged: names(present.players.filter((player) => edits(player).some((field) => field !== 'pairingNumber'))),
    numbersChange: present.players.some((player) => edits(player).includes('pairingNumber')),
    settingsChange: !dequal(present.settings, saved.settings),
  }
}
