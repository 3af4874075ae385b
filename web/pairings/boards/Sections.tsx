import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import type { CategoryId } from '../../../core/model'
import { isTeamEvent } from '../../../core/systems/traits'
import { isDecidedAsAWhole } from '../../../core/tournament/boards'
import { nameOfMatch } from '../../../core/views/matches'
import { notPlaying } from '../../../core/views/not-playing'
import { inMatch, type Sheet, type SheetBoard } from '../../../core/views/round-sheet'
import { useText } from '../../ui'
import { createSteady } from '../desk/steady'
import { InTurn } from './InTurn'
import { MatchScoreLine } from './MatchScoreLine'
import { BoardRow, ByeRow } from './rows'
import type { TableState } from './state'

interface SectionProps {
  state: TableState
  sheet: Sheet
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

/** Every change draws the sheet up anew, but a row needs redrawing only if one of these is different. */
const looksTheSame = (one: SheetBoard | undefined, other: SheetBoard | undefined): boolean =>
  one?.board === other?.board && one?.white === other?.white && one?.black === other?.black

/** Rows are keyed by board number, so they keep the focus through a change from another browser. */
function Rows(props: { state: TableState; rows: readonly SheetBoard[]; locked?: boolean }): JSX.Element {
  const locked = createSteady(() => props.locked ?? false)
  return (
    <For each={props.rows.map(({ board }) => board.number)}>
      {(number) => {
        const found = createSteady(() => props.state.boards().get(number), looksTheSame)
        return (
          <InTurn>
            <Show when={found()}>{(row) => <BoardRow state={props.state} row={row()} locked={locked()} />}</Show>
          </InTurn>
        )
      }}
    </For>
  )
}

function Categories(props: SectionProps): JSX.Element {
  const ids = (): (CategoryId | undefined)[] => [...new Set(props.sheet.allBoards.map(({ board }) => board.category))]
  return (
    <For each={ids()}>
      {(id) => (
        <tbody>
          <Show when={props.state.settings().categories.find((category) => category.id === id)}>
            {(category) => <Heading>{category().name}</Heading>}
          </Show>
          <Rows state={props.state} rows={props.sheet.allBoards.filter(({ board }) => board.category === id)} />
        </tbody>
      )}
    </For>
  )
}

function Matches(props: SectionProps): JSX.Element {
  return (
    <Index each={props.sheet.matches}>
      {(shown) => (
        <tbody>
          <Heading>
            {`${shown().match.number}. ${nameOfMatch(shown())}`} <MatchScoreLine of={shown()} />
          </Heading>
          <Rows
            state={props.state}
            rows={inMatch(props.sheet.allBoards, shown())}
            locked={isDecidedAsAWhole(shown().match)}
          />
        </tbody>
      )}
    </Index>
  )
}

function Byes(props: SectionProps): JSX.Element {
  const t = useText(pairingsText)
  // Someone who is not in the round is listed only for those who may give them a board.
  const listed = createMemo(() => {
    const shown = notPlaying(props.sheet).filter(({ kind }) => kind || props.state.editing.allowed())
    return new Map(shown.map((each) => [each.player.id, each]))
  })
  return (
    <Show when={listed().size > 0}>
      <tbody>
        <Heading>{t().notPlaying}</Heading>
        <For each={[...listed().keys()]}>
          {(id) => (
            <Show when={listed().get(id)}>
              {(each) => (
                <InTurn>
                  <ByeRow state={props.state} player={each().player} kind={each().kind} />
                </InTurn>
              )}
            </Show>
          )}
        </For>
      </tbody>
    </Show>
  )
}

/** The table's bodies: one per team match, or one per category and then those who are not playing. */
export function Sections(props: { state: TableState }): JSX.Element {
  return (
    <Show when={props.state.sheet()}>
      {(sheet) => (
        <Show when={!isTeamEvent(props.state.settings())} fallback={<Matches state={props.state} sheet={sheet()} />}>
          <Categories state={props.state} sheet={sheet()} />
          <Byes state={props.state} sheet={sheet()} />
        </Show>
      )}
    </Show>
  )
}
