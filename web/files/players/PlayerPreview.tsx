import './preview.css'
import ChevronLeft from 'lucide-solid/icons/chevron-left'
import ChevronRight from 'lucide-solid/icons/chevron-right'
import { createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { listsText } from '#locales/lists'
import { movesText } from '#locales/moves'
import { type ListedPlayer, PLAYER_COLUMNS, type PlayerColumn, startsTicked } from '../../../core/formats/players'
import { Badge, Checkbox, IconButton, optionsOf, SelectField, useText } from '../../ui'
import type { ListState } from './list-state'
import { PreviewRow } from './PreviewRow'

/** Thousands of rows at once would freeze the page. */
const PAGE_ROWS = 250

function useHeading(list: () => ListState): (at: number) => string {
  const t = useText(filesText)
  return (at) => list().table()[list().layout().firstRow - 1]?.[at] || t().players.column({ column: at + 1 })
}

function ColumnMenus(props: { list: ListState }): JSX.Element {
  const t = useText(filesText)
  const own = useText(listsText)
  const heading = useHeading(() => props.list)
  const offered = (): PlayerColumn[] =>
    PLAYER_COLUMNS.filter((each) => (props.list.asTeams || each !== 'team') && (props.list.deal || each !== 'section'))

  function assign(at: number, column: PlayerColumn | null): void {
    const layout = props.list.layout()
    // Where the names were first names, the column that is chosen for Name adds the surnames.
    const addsSurnames = column === 'name' && props.list.read().notes.some(({ code }) => code === 'first-names-only')
    const displaced = addsSurnames && !layout.columns.includes('firstName') ? 'firstName' : null
    const columns = layout.columns.map((other) => (other === column && other ? displaced : other)).with(at, column)
    props.list.setLayout({ ...layout, columns })
  }

  return (
    <Index each={props.list.layout().columns}>
      {(column, at) => (
        <th>
          <Show when={props.list.read().unusedColumns.includes(at)}>
            <Badge tone="warning">{own().unused}</Badge>
          </Show>
          <SelectField
            label={heading(at)}
            value={column()}
            options={[{ value: null, label: t().players.skip }, ...optionsOf(offered(), t().players.columns)]}
            onChange={(chosen) => assign(at, chosen)}
          />
        </th>
      )}
    </Index>
  )
}

function Pager(props: { page: number; rows: number; onChange: (page: number) => void }): JSX.Element {
  const t = useText(listsText)
  const pages = createMemo(() =>
    Array.from({ length: Math.ceil(props.rows / PAGE_ROWS) }, (_, value) => ({
      value,
      label: t().pageRows({
        first: value * PAGE_ROWS + 1,
        last: Math.min((value + 1) * PAGE_ROWS, props.rows),
        count: props.rows,
      }),
    })),
  )
  return (
    <div class="row file-pager">
      <IconButton
        icon={ChevronLeft}
        label={t().previous}
        disabled={props.page === 0}
        onClick={() => props.onChange(props.page - 1)}
      />
      <SelectField label={t().page} hideLabel value={props.page} options={pages()} onChange={props.onChange} />
      <IconButton
        icon={ChevronRight}
        label={t().next}
        disabled={props.page === pages().length - 1}
        onClick={() => props.onChange(props.page + 1)}
      />
    </div>
  )
}

/** A list this short is seen at a glance, and needs no filter. */
const SHORT_LIST = 12

export function PlayerPreview(props: { list: ListState }): JSX.Element {
  const t = useText(filesText)
  const own = useText(listsText)
  const moves = useText(movesText)
  const heading = useHeading(() => props.list)
  const [wantsRemarks, setWantsRemarks] = createSignal(false)
  const [wantedPage, setPage] = createSignal(0)
  const players = (): readonly ListedPlayer[] => props.list.read().players
  const unused = (): readonly number[] => props.list.read().unusedColumns
  const remarked = createMemo(() =>
    players().filter(
      (player) =>
        !startsTicked(player, props.list.asTeams) ||
        player.isWaiting ||
        player.doubts.length > 0 ||
        props.list.deal?.placeOf(player)?.needsALook,
    ),
  )
  const canFilter = (): boolean => remarked().length > 0 && players().length > SHORT_LIST
  const rows = (): readonly ListedPlayer[] => (wantsRemarks() && canFilter() ? remarked() : players())
  const page = createMemo(() => (wantedPage() * PAGE_ROWS < rows().length ? wantedPage() : 0))
  let frame: HTMLElement | undefined
  createEffect(on(page, () => frame?.scrollTo({ top: 0 })))

  function setHeader(has: boolean): void {
    const first = players().find(({ aside }) => aside !== 'title')
    props.list.setLayout({ ...props.list.layout(), firstRow: has ? (first?.row ?? 1) : 0 })
  }

  return (
    <>
      <div class="row">
        <p class="muted small">
          {t().players.tally({ rows: players().length, remarks: remarked().length })}{' '}
          <Show when={unused().length > 0}>
            {own().unusedColumns({ count: unused().length, columns: unused().map(heading).join(', ') })}
          </Show>
        </p>
        <div class="row push file-options">
          <Show when={canFilter()}>
            <Checkbox label={own().onlyRemarks} checked={wantsRemarks()} onChange={setWantsRemarks} />
          </Show>
          <Checkbox label={t().players.hasHeader} checked={props.list.layout().firstRow > 0} onChange={setHeader} />
        </div>
      </div>
      <Show when={rows().length > PAGE_ROWS}>
        <Pager page={page()} rows={rows().length} onChange={setPage} />
      </Show>
      <section
        ref={(element) => (frame = element)}
        class="table-frame scrolls file-preview"
        aria-label={t().players.title}
      >
        <table class="table">
          <thead>
            <tr>
              <th class="slim">{t().players.row}</th>
              <Show when={props.list.deal}>
                <th class="slim">{moves().goesTo}</th>
              </Show>
              <ColumnMenus list={props.list} />
            </tr>
          </thead>
          <tbody>
            <Index each={rows().slice(page() * PAGE_ROWS, (page() + 1) * PAGE_ROWS)}>
              {(player) => <PreviewRow list={props.list} player={player()} />}
            </Index>
          </tbody>
        </table>
      </section>
    </>
  )
}
