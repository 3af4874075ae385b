import { Index, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { hallText } from '#locales/hall'
import { publicText } from '#locales/public'
import { useText } from '../ui'
import { type Row, type Screen, SIZES, type WrappedCell } from './screens'

const SIZE_PROPERTIES = Object.fromEntries(Object.entries(SIZES).map(([name, size]) => [`--hall-${name}`, size]))

function Lines(props: { of: readonly string[] }): JSX.Element {
  return <Index each={props.of}>{(line) => <span class="hall-line">{line()}</span>}</Index>
}

function CellText(props: { cell: WrappedCell }): JSX.Element {
  const t = useText(publicText)
  return (
    <div class="hall-cell">
      <Show when={props.cell.colour}>
        {(colour) => (
          <span class="side" data-colour={colour()} role="img" aria-label={t().colours[colour()]}>
            {t().colours[colour()].charAt(0)}
          </span>
        )}
      </Show>
      <div>
        <Lines of={props.cell.lines} />
        <Show when={props.cell.remark}>
          {' '}
          <small>
            <Lines of={props.cell.remarkLines} />
          </small>
        </Show>
      </div>
    </div>
  )
}

function TableRow(props: { row: Row; tag: 'th' | 'td' }): JSX.Element {
  return (
    <tr style={{ '--height': props.row.height }}>
      <Index each={props.row.cells}>
        {(cell) => (
          <Dynamic
            component={props.tag}
            data-holds={cell().holds}
            data-quiet={cell().quiet ? '' : undefined}
            style={{ '--width': cell().width }}
          >
            <CellText cell={cell()} />
          </Dynamic>
        )}
      </Index>
    </tr>
  )
}

export function ScreenView(props: { screen: Screen }): JSX.Element {
  const t = useText(hallText)
  return (
    <section data-kind={props.screen.kind} style={{ ...SIZE_PROPERTIES, '--scale': props.screen.scale }}>
      <h2>
        <span>
          <Lines of={props.screen.titleLines} />
        </span>
        <b>{props.screen.range}</b>
        <small>
          {props.screen.pageCount > 1 && t().page({ page: props.screen.page, count: props.screen.pageCount })}
        </small>
      </h2>
      <div class="hall-tables">
        <Index each={props.screen.columns}>
          {(rows) => (
            <table>
              <thead>
                <TableRow row={props.screen.headings} tag="th" />
              </thead>
              <tbody>
                <Index each={rows()}>{(row) => <TableRow row={row()} tag="td" />}</Index>
              </tbody>
            </table>
          )}
        </Index>
      </div>
      <p class="hall-note">
        <Lines of={props.screen.noteLines} />
      </p>
    </section>
  )
}
