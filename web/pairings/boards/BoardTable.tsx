import { createEffect, createMemo, createSignal, For, type JSX, on, Show, untrack } from 'solid-js'
import { unlistedPlayers } from '../../../core/tournament/hand-edits/seating'
import type { ByeKind, CategoryId, PlayerId } from '../../../core/tournament/model'
import { MenuAt, useText } from '../../ui'
import type { Desk } from '../extension'
import { EditDialog } from '../hand-edits/EditDialog'
import { PostponeDialog } from '../results/PostponeDialog'
import { ResultDialog } from '../results/ResultDialog'
import { text } from '../text'
import { Footer, GoToBoard } from './Footer'
import { handleKey } from './keys'
import { BoardRow, ByeRow } from './rows'
import { createSheet, type Sheet } from './sheet'
import { steady } from './steady'
import './boards.css'
import './phone.css'

const MOST_BOARDS_WITHOUT_SEARCH = 12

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
function Boards(props: { sheet: Sheet; category: CategoryId | undefined }): JSX.Element {
  const numbers = (): number[] =>
    [...props.sheet.boards().values()].filter(({ category }) => category === props.category).map(({ number }) => number)
  return (
    <tbody>
      <Show when={props.sheet.settings().categories.find(({ id }) => id === props.category)}>
        {(category) => <Heading>{category().name}</Heading>}
      </Show>
      <For each={numbers()}>
        {(number) => {
          const found = steady(() => props.sheet.boards().get(number))
          return <Show when={found()}>{(board) => <BoardRow sheet={props.sheet} board={board()} />}</Show>
        }}
      </For>
    </tbody>
  )
}

function NotPlaying(props: { sheet: Sheet }): JSX.Element {
  const t = useText(text)
  const kinds = createMemo(() => {
    const { round, tournament } = props.sheet.desk
    const byes = (round?.byes ?? []).toSorted(
      (a, b) => Number(b.kind === 'pairing-allocated') - Number(a.kind === 'pairing-allocated'),
    )
    const unlisted = round && props.sheet.editing.allowed() ? unlistedPlayers(tournament, round) : []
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

export function BoardTable(props: { desk: Desk }): JSX.Element {
  const t = useText(text)
  const sheet = createSheet(untrack(() => props.desk))
  const [table, setTable] = createSignal<HTMLTableElement>()
  const categories = (): (CategoryId | undefined)[] => [
    ...new Set([...sheet.boards().values()].map(({ category }) => category)),
  ]

  let tabStop: HTMLElement | null | undefined
  function makeTabStop(cell: HTMLElement | null | undefined): void {
    if (tabStop) tabStop.tabIndex = -1
    if (cell) cell.tabIndex = 0
    tabStop = cell
  }
  createEffect(
    on([sheet.boards, () => props.desk.number], () => {
      const first = (cell: string): HTMLElement | null | undefined => table()?.querySelector<HTMLElement>(cell)
      if (!tabStop?.isConnected) makeTabStop(first('[data-column=result]') ?? first('[data-column]'))
    }),
  )

  function closeEdit(): void {
    sheet.editing.cancel()
    // The row that opened the dialog may be gone now.
    tabStop?.focus({ preventScroll: true })
  }

  return (
    <div class="stack tight">
      <Show when={sheet.boards().size > MOST_BOARDS_WITHOUT_SEARCH}>
        <GoToBoard sheet={sheet} table={table()} />
      </Show>
      <div class="table-frame">
        <table
          ref={setTable}
          class="table boards"
          data-choosing={sheet.editing.firstStep() && ''}
          aria-label={t().boardsOf(props.desk.number)}
          onKeyDown={(event) => handleKey(sheet, event.currentTarget, event) && event.preventDefault()}
          onFocusIn={({ target }) => target instanceof HTMLElement && target.dataset.column && makeTabStop(target)}
        >
          <thead>
            <tr>
              <th class="board-number">{t().board}</th>
              <th data-side="white">
                <span class="side" data-colour="white" /> {t().white}
              </th>
              <th class="result-cell">{t().result}</th>
              <th data-side="black">
                <span class="side" data-colour="black" /> {t().black}
              </th>
            </tr>
          </thead>
          <For each={categories()}>{(category) => <Boards sheet={sheet} category={category} />}</For>
          <NotPlaying sheet={sheet} />
        </table>
      </div>
      <Footer sheet={sheet} table={table()} />
      <Show when={sheet.menu()} keyed>
        {(menu) => (
          <MenuAt
            anchor={menu.anchor}
            groups={menu.groups}
            onClose={() => sheet.menu() === menu && sheet.setMenu(undefined)}
          />
        )}
      </Show>
      <Show when={sheet.editing.proposal()} keyed>
        {(proposal) => <EditDialog proposal={proposal} onClose={closeEdit} />}
      </Show>
      <Show when={sheet.games.dialog()} keyed>
        {(asked) => (
          <Show
            when={asked.kind === 'postpone'}
            fallback={<ResultDialog desk={props.desk} games={sheet.games} asked={asked} />}
          >
            <PostponeDialog desk={props.desk} board={asked.board} onClose={sheet.games.closeDialog} />
          </Show>
        )}
      </Show>
    </div>
  )
}
