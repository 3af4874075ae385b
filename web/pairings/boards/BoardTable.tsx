import { createEffect, createSignal, type JSX, on, Show, untrack } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { MenuAt, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import { EditDialog } from '../hand-edits/EditDialog'
import { PostponeDialog } from '../results/PostponeDialog'
import { ResultDialog } from '../results/ResultDialog'
import { Footer, GoToBoard } from './Footer'
import { handleKey } from './keys'
import { Sections } from './Sections'
import { createTableState } from './state'
import './boards.css'
import './phone.css'

const MOST_BOARDS_WITHOUT_SEARCH = 12

export function BoardTable(props: { desk: Desk }): JSX.Element {
  const t = useText(pairingsText)
  const state = createTableState(untrack(() => props.desk))
  const [table, setTable] = createSignal<HTMLTableElement>()

  let tabStop: HTMLElement | null | undefined
  function makeTabStop(cell: HTMLElement | null | undefined): void {
    if (tabStop) tabStop.tabIndex = -1
    if (cell) cell.tabIndex = 0
    tabStop = cell
  }
  createEffect(
    on([state.boards, () => props.desk.number], () => {
      const first = (cell: string): HTMLElement | null | undefined => table()?.querySelector<HTMLElement>(cell)
      if (!tabStop?.isConnected) makeTabStop(first('[data-column=result]') ?? first('[data-column]'))
    }),
  )

  function closeEdit(): void {
    state.editing.cancel()
    // The row that opened the dialog may be gone now.
    tabStop?.focus({ preventScroll: true })
  }

  return (
    <div class="stack tight">
      <Show when={state.boards().size > MOST_BOARDS_WITHOUT_SEARCH}>
        <GoToBoard state={state} table={table()} />
      </Show>
      <div class="table-frame">
        <table
          ref={setTable}
          class="table boards"
          data-choosing={state.editing.firstStep() && ''}
          aria-label={t().boardsOf({ round: props.desk.number })}
          onKeyDown={(event) => handleKey(state, event.currentTarget, event) && event.preventDefault()}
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
          <Sections state={state} />
        </table>
      </div>
      <Show when={!props.desk.isArchived}>
        <Footer state={state} table={table()} />
      </Show>
      <Show when={state.menu()} keyed>
        {(menu) => (
          <MenuAt
            anchor={menu.anchor}
            groups={menu.groups}
            onClose={() => state.menu() === menu && state.setMenu(undefined)}
          />
        )}
      </Show>
      <Show when={state.editing.proposal()} keyed>
        {(proposal) => <EditDialog proposal={proposal} onClose={closeEdit} />}
      </Show>
      <Show when={state.games.dialog()} keyed>
        {(asked) => (
          <Show
            when={asked.kind === 'postpone'}
            fallback={<ResultDialog desk={props.desk} games={state.games} asked={asked} />}
          >
            <PostponeDialog
              desk={props.desk}
              board={asked.board}
              onDone={asked.onDone}
              onClose={state.games.closeDialog}
            />
          </Show>
        )}
      </Show>
    </div>
  )
}
