import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import type { Board, Bye, ByeKind, CategoryId, Match, PlayerId, Round } from '../../../core/model'
import { matchScores } from '../../../core/standings/scores/match-scores'
import { isTeamEvent } from '../../../core/systems/traits'
import { isDecidedAsAWhole } from '../../../core/tournament/boards'
import { boardsOfMatch, matchHasResult } from '../../../core/tournament/matches'
import { unlistedPlayers } from '../../../core/tournament/seating'
import { teamNameOf } from '../../../core/tournament/teams'
import { useText } from '../../ui'
import { createSteady } from '../desk/steady'
import { MatchScoreLine } from './MatchScoreLine'
import { BoardRow, ByeRow } from './rows'
import type { Sheet } from './sheet'

interface SectionProps {
  sheet: Sheet
  round: Round
}

function Heading(props: { children: JSX.Element }): JSX.Element {
  return (
    <tr class="boards-heading">
      <th scope="rowgroup" colSpan={4}>
        {props.children}
      </th>
    </tr>
  )
}

/** Rows are keyed by board number, so they keep the focus through a change from another browser. */
function Rows(props: { sheet: Sheet; boards: readonly Board[]; locked?: boolean }): JSX.Element {
  const locked = createSteady(() => props.locked ?? false)
  return (
    <For each={props.boards.map(({ number }) => number)}>
      {(number) => {
        const found = createSteady(() => props.sheet.boards().get(number))
        return (
          <Show when={found()}>{(board) => <BoardRow sheet={props.sheet} board={board()} locked={locked()} />}</Show>
        )
      }}
    </For>
  )
}

function Categories(props: SectionProps): JSX.Element {
  const ids = (): (CategoryId | undefined)[] => [...new Set(props.round.boards.map(({ category }) => category))]
  return (
    <For each={ids()}>
      {(id) => (
        <tbody>
          <Show when={props.sheet.settings().categories.find((category) => category.id === id)}>
            {(category) => <Heading>{category().name}</Heading>}
          </Show>
          <Rows sheet={props.sheet} boards={props.round.boards.filter(({ category }) => category === id)} />
        </tbody>
      )}
    </For>
  )
}

function Matches(props: SectionProps): JSX.Element {
  const scores = createMemo(() => matchScores(props.sheet.desk.tournament, props.round))
  function title({ number, white, black }: Match): string {
    const { tournament } = props.sheet.desk
    return `${number}. ${teamNameOf(tournament, white)} – ${teamNameOf(tournament, black)}`
  }
  return (
    <Index each={props.round.matches}>
      {(match) => (
        <tbody>
          <Heading>
            {title(match())}{' '}
            <Show when={matchHasResult(props.round, match()) && scores().get(match().number)}>
              {(score) => <MatchScoreLine score={score()} />}
            </Show>
          </Heading>
          <Rows sheet={props.sheet} boards={boardsOfMatch(props.round, match())} locked={isDecidedAsAWhole(match())} />
        </tbody>
      )}
    </Index>
  )
}

const isAllocated = ({ kind }: Bye): number => Number(kind === 'pairing-allocated')

function NotPlaying(props: SectionProps): JSX.Element {
  const t = useText(pairingsText)
  const kinds = createMemo(() => {
    const byes = props.round.byes.toSorted((one, other) => isAllocated(other) - isAllocated(one))
    const unlisted = props.sheet.editing.allowed() ? unlistedPlayers(props.sheet.desk.tournament, props.round) : []
    return new Map<PlayerId, ByeKind | undefined>([
      ...byes.map(({ player, kind }) => [player, kind] as const),
      ...unlisted.map(({ id }) => [id, undefined] as const),
    ])
  })
  return (
    <Show when={kinds().size > 0}>
      <tbody>
        <Heading>{t().notPlaying}</Heading>
        <For each={[...kinds().keys()]}>
          {(id) => <ByeRow sheet={props.sheet} player={id} kind={kinds().get(id)} />}
        </For>
      </tbody>
    </Show>
  )
}

/** The table's bodies: one per team match, or one per category and then those who are not playing. */
export function Sections(props: { sheet: Sheet }): JSX.Element {
  return (
    <Show when={props.sheet.desk.round}>
      {(round) => (
        <Show when={!isTeamEvent(props.sheet.settings())} fallback={<Matches sheet={props.sheet} round={round()} />}>
          <Categories sheet={props.sheet} round={round()} />
          <NotPlaying sheet={props.sheet} round={round()} />
        </Show>
      )}
    </Show>
  )
}
