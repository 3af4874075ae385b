import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import type { Cell, GridColumn } from '../../core/formats/grids'
import { formatPoints, toPoints } from '../../core/model/points'
import { withoutScheme } from '../sharing/links/address'
import { QrCode } from '../sharing/links/QrCode'
import { formatDateTime } from '../ui'
import { BoardNumber } from './BoardNumber'
import { fitOf } from './fit'
import { Logo } from './Logo'
import type { PrintSource } from './source'
import type { PrintedTable } from './tables'

function shown(cell: Cell, column: GridColumn | undefined): JSX.Element {
  if (typeof cell === 'number') return column?.kind === 'points' ? formatPoints(toPoints(cell)) : cell
  return cell && (column?.kind === 'number' || column?.kind === 'points') ? <BoardNumber label={cell} /> : cell
}

/** A match or a roster of up to this many rows stays on one page, under its heading. */
const ROWS_KEPT_TOGETHER = 12

interface Group {
  readonly heading?: string
  readonly rows: (readonly Cell[])[]
}

function groupsOf(rows: PrintedTable['rows']): Group[] {
  const groups: Group[] = typeof rows[0] === 'string' ? [] : [{ rows: [] }]
  for (const row of rows) {
    if (typeof row === 'string') groups.push({ heading: row, rows: [] })
    else groups.at(-1)?.rows.push(row)
  }
  return groups
}

/** The masthead is part of the table's head, so every page on the wall says what it is and has the QR code. */
export function PaperTable(props: {
  source: PrintSource
  /** The name at the top, if not the tournament's. */
  event?: string
  table: PrintedTable
  notes?: readonly string[]
  address?: string
}): JSX.Element {
  const printedAt = new Date().toISOString()
  const fit = createMemo(() => fitOf(props.table))
  return (
    <section class="paper paper-list" data-sideways={fit().sideways} data-many={fit().many}>
      <table class="paper-table" style={{ 'font-size': `${fit().points}pt` }}>
        <thead>
          <tr>
            <td colspan={props.table.columns.length} class="paper-masthead">
              <header>
                <Logo source={props.source} />
                <div>
                  <h1>{props.event ?? props.source.tournament.settings.name}</h1>
                  <h2>{props.table.title}</h2>
                  <p>{props.table.facts}</p>
                  <p class="paper-caveat">{props.table.caveat}</p>
                  <p class="paper-fine">
                    {props.source.text.printed({
                      time: formatDateTime(printedAt, props.source.language, props.source.tournament.settings.timeZone),
                    })}
                    <Show when={props.address}>{(address) => <> · {withoutScheme(address())}</>}</Show>
                  </p>
                </div>
                <Show when={props.address}>{(address) => <QrCode address={address()} />}</Show>
              </header>
            </td>
          </tr>
          <tr>
            <For each={props.table.columns}>{({ heading, kind }) => <th data-kind={kind}>{heading}</th>}</For>
          </tr>
        </thead>
        <For each={groupsOf(props.table.rows)}>
          {({ heading, rows }) => (
            <tbody data-whole={heading !== undefined && rows.length <= ROWS_KEPT_TOGETHER}>
              <Show when={heading}>
                <tr class="paper-group">
                  <th colspan={props.table.columns.length}>{heading}</th>
                </tr>
              </Show>
              <For each={rows}>
                {(row) => (
                  <tr>
                    <Index each={row}>
                      {(cell, at) => (
                        <td data-kind={props.table.columns[at]?.kind}>{shown(cell(), props.table.columns[at])}</td>
                      )}
                    </Index>
                  </tr>
                )}
              </For>
            </tbody>
          )}
        </For>
      </table>
      <For each={props.notes}>{(note) => <p class="paper-note">{note}</p>}</For>
    </section>
  )
}
