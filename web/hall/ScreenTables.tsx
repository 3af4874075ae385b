import { Index, type JSX, Show } from 'solid-js'
import { publicText } from '../public/text'
import { useText } from '../ui'
import type { Cell, Screen } from './screens'

function CellText(props: { cell: Cell }): JSX.Element {
  const t = useText(publicText)
  return (
    <>
      <Show when={props.cell.colour}>
        {(colour) => (
          <span class="side" data-colour={colour()} role="img" aria-label={t().colours[colour()]}>
            {t().colours[colour()].charAt(0)}
          </span>
        )}
      </Show>
      {props.cell.text}
    </>
  )
}

export function ScreenTables(props: { screen: Screen }): JSX.Element {
  return (
    <div class="hall-tables" data-kind={props.screen.kind} style={{ '--rows': props.screen.columns[0]?.length }}>
      <Index each={props.screen.columns}>
        {(rows) => (
          <table>
            <thead>
              <tr>
                <Index each={props.screen.headings}>
                  {(cell) => (
                    <th scope="col" data-look={cell().look}>
                      <CellText cell={cell()} />
                    </th>
                  )}
                </Index>
              </tr>
            </thead>
            <tbody>
              <Index each={rows()}>
                {(row) => (
                  <tr>
                    <Index each={row()}>
                      {(cell) => (
                        <td data-look={cell().look}>
                          <CellText cell={cell()} />
                        </td>
                      )}
                    </Index>
                  </tr>
                )}
              </Index>
            </tbody>
          </table>
        )}
      </Index>
    </div>
  )
}
