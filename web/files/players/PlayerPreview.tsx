import './preview.css'
import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { type Layout, type ListedPlayer, PLAYER_COLUMNS, type PlayerColumn } from '../../../core/formats/players'
import type { Table } from '../../../core/formats/table'
import { Badge, Checkbox, Notice, optionsOf, SelectField, useText } from '../../ui'

interface PlayerPreviewProps {
  table: Table
  layout: Layout
  players: readonly ListedPlayer[]
  asTeams: boolean
  isUsable: (player: ListedPlayer) => boolean
  isTaken: (player: ListedPlayer) => boolean
  onTake: (row: number, take: boolean) => void
  onLayout: (layout: Layout) => void
}

/** Of a long list only the start is drawn, and any later row with a remark. */
const PLAIN_ROWS = 100

function Remarks(props: { player: ListedPlayer; lacks: string | false }): JSX.Element {
  const t = useText(filesText)
  return (
    <>
      <Show when={props.lacks}>
        <Badge tone="danger">{props.lacks}</Badge>
      </Show>
      <Show when={props.player.duplicateOf}>
        {(same) => (
          <Badge tone="warning" title={same().name}>
            <Show when={same().row} fallback={t().players.alreadyEntered}>
              {(row) => <>{t().players.sameAsRow({ row: row() })}</>}
            </Show>
          </Badge>
        )}
      </Show>
      <For each={props.player.doubts}>
        {({ column }) => <Badge tone="warning">{t().players.leftOut({ column: t().players.columns[column] })}</Badge>}
      </For>
    </>
  )
}

export function PlayerPreview(props: PlayerPreviewProps): JSX.Element {
  const t = useText(filesText)
  const needsALook = (player: ListedPlayer): boolean =>
    !props.isUsable(player) || player.doubts.length > 0 || player.duplicateOf !== null
  const wording = (): { noName: string; chooseName: string } => (props.asTeams ? t().teams : t().players)
  const shown = createMemo(() => props.players.filter((player, index) => index < PLAIN_ROWS || needsALook(player)))
  const header = (): readonly string[] | undefined => props.table[props.layout.firstRow - 1]

  function assign(at: number, column: PlayerColumn | null): void {
    const columns = props.layout.columns.map((other) => (other === column ? null : other)).with(at, column)
    props.onLayout({ ...props.layout, columns })
  }

  /** What will be saved, or else the cell as it stands. */
  function cell({ row, team, details }: ListedPlayer, at: number): { text: string; isUsed: boolean } {
    const column = props.layout.columns[at]
    const text = props.table[row - 1]?.[at] ?? ''
    if (column === 'name' || column === 'firstName') return { text, isUsed: true }
    if (column === 'team') return { text: team, isUsed: true }
    const value = column && details[column]
    return value ? { text: `${value}`, isUsed: true } : { text, isUsed: false }
  }

  return (
    <>
      <Show when={!props.layout.columns.includes(props.asTeams ? 'team' : 'name')}>
        <Notice tone="warning">{wording().chooseName}</Notice>
      </Show>
      <div class="row">
        <p class="muted small">
          {t().players.tally({ rows: props.players.length, remarks: props.players.filter(needsALook).length })}
        </p>
        <div class="push">
          <Checkbox
            label={t().players.hasHeader}
            checked={props.layout.firstRow > 0}
            onChange={(has) => props.onLayout({ ...props.layout, firstRow: has ? (props.players[0]?.row ?? 1) : 0 })}
          />
        </div>
      </div>
      <section class="table-frame scrolls file-preview" aria-label={t().players.title}>
        <table class="table">
          <thead>
            <tr>
              <th class="slim">{t().players.row}</th>
              <Index each={props.layout.columns}>
                {(column, at) => (
                  <th>
                    <SelectField
                      label={header()?.[at] || t().players.column({ column: at + 1 })}
                      value={column()}
                      options={[
                        { value: null, label: t().players.skip },
                        ...optionsOf(
                          PLAYER_COLUMNS.filter((each) => props.asTeams || each !== 'team'),
                          t().players.columns,
                        ),
                      ]}
                      onChange={(chosen) => assign(at, chosen)}
                    />
                  </th>
                )}
              </Index>
            </tr>
          </thead>
          <tbody>
            <Index each={shown()}>
              {(player) => (
                <tr data-left-out={props.isTaken(player()) ? undefined : ''}>
                  <td class="slim file-remarks">
                    <Checkbox
                      label={
                        <>
                          {player().row} <span class="visually-hidden">{player().details.name}</span>
                        </>
                      }
                      checked={props.isTaken(player())}
                      disabled={!props.isUsable(player())}
                      onChange={(take) => props.onTake(player().row, take)}
                    />
                    <Remarks player={player()} lacks={!props.isUsable(player()) && wording().noName} />
                  </td>
                  <Index each={props.layout.columns}>
                    {(_, at) => (
                      <td data-left-out={cell(player(), at).isUsed ? undefined : ''}>{cell(player(), at).text}</td>
                    )}
                  </Index>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
      </section>
      <Show when={props.players.length > shown().length}>
        <p class="muted small">{t().andMore({ count: props.players.length - shown().length })}</p>
      </Show>
    </>
  )
}
