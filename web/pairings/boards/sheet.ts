import { type Accessor, createMemo, createSignal, untrack } from 'solid-js'
import type { Board, Player, PlayerId, Settings } from '../../../core/model'
import type { Points } from '../../../core/model/points'
import { roundsByPlayer, totalPoints } from '../../../core/tournament/player-rounds'
import type { Desk } from '../desk/extension'
import { createSteady } from '../desk/steady'
import { createEditing, type Editing, type OpenMenu } from '../hand-edits/editing'
import { createGames, type Games } from '../results/games'
import { createTypedResults, type TypedResults } from '../results/typed-results'

/** What the rows of the board table share. Each part changes only when it must, so one result redraws one row. */
export interface Sheet {
  readonly desk: Desk
  readonly typed: TypedResults
  readonly games: Games
  readonly editing: Editing
  readonly settings: Accessor<Settings>
  readonly boards: Accessor<Map<number, Board>>
  readonly players: Accessor<Map<PlayerId, Player>>
  /** Before this round. Empty in round 1, and outside an individual Swiss, where a player's points decide no pairing. */
  readonly scores: Accessor<Map<PlayerId, Points>>
  /** The name of each player's team, in a team event. */
  readonly teamNames: Accessor<Map<PlayerId, string>>
  readonly menu: Accessor<OpenMenu | undefined>
  setMenu(menu: OpenMenu | undefined): void
}

const sameItems = <Item>(one: readonly Item[], other: readonly Item[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index])

export function createSheet(desk: Desk): Sheet {
  const [menu, setMenu] = createSignal<OpenMenu>()
  const typed = createTypedResults()
  const settings = createSteady(() => desk.tournament.settings)
  const playerList = createSteady(() => desk.tournament.players)
  const earlier = createSteady(() => desk.tournament.rounds.slice(0, desk.number - 1), sameItems)
  const scores = createMemo(() => {
    const history = { ...untrack(() => desk.tournament), settings: settings(), players: playerList() }
    const counts = earlier().length > 0 && settings().system === 'swiss'
    const entries = counts ? [...roundsByPlayer(history, earlier())] : []
    return new Map(entries.map(([id, rounds]) => [id, totalPoints(rounds)]))
  })
  const boards = createMemo(() => new Map(desk.round?.boards.map((board) => [board.number, board])))
  const players = createMemo(() => new Map(playerList().map((player) => [player.id, player])))
  const teams = createSteady(() => desk.tournament.teams)
  const teamNames = createMemo(
    () => new Map(teams().flatMap(({ roster, name, shortName }) => roster.map((id) => [id, shortName || name]))),
  )
  const [games, editing] = [createGames(desk, typed), createEditing(desk, setMenu)]
  return { desk, typed, games, editing, settings, boards, players, scores, teamNames, menu, setMenu }
}
