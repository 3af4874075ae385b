import { For, Index, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { listsText } from '#locales/lists'
import { isNameColumn, isUsable, type ListedPlayer, ratingColumnFor } from '../../../core/formats/players'
import { Badge, Checkbox, useText } from '../../ui'
import { SectionCell } from './Dealing'
import type { ListState } from './list-state'

interface RowProps {
  list: ListState
  player: ListedPlayer
}

function Remarks(props: RowProps): JSX.Element {
  const t = useText(filesText)
  const own = useText(listsText)
  return (
    <>
      <Show when={props.player.aside}>{(aside) => <Badge>{own().asides[aside()]}</Badge>}</Show>
      <Show when={!props.player.aside && !isUsable(props.player, props.list.asTeams)}>
        <Badge tone="danger">{(props.list.asTeams ? t().teams : t().players).noName}</Badge>
      </Show>
      <Show when={props.player.isWaiting}>
        <Badge tone="warning">{own().waiting}</Badge>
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

export function PreviewRow(props: RowProps): JSX.Element {
  const t = useText(filesText)
  /** What will be saved, or else the cell as it stands. */
  function cell(at: number): { text: string; isUsed: boolean } {
    const { row, team, details } = props.player
    const column = props.list.layout().columns[at]
    const text = props.list.table()[row - 1]?.[at] ?? ''
    if (isNameColumn(column) || column === 'section') return { text, isUsed: true }
    if (column === 'team') return { text: team, isUsed: true }
    const field = column === 'fideRating' ? ratingColumnFor(text) : column
    const value = field && details[field]
    if (!value) return { text, isUsed: false }
    return { text: field === column ? `${value}` : `${value} (${t().players.columns[field]})`, isUsed: true }
  }

  return (
    <tr data-aside={props.player.aside ?? undefined} data-left-out={props.list.isTaken(props.player) ? undefined : ''}>
      <td class="slim file-remarks">
        <Checkbox
          label={
            <>
              {props.player.row} <span class="visually-hidden">{props.player.details.name}</span>
            </>
          }
          checked={props.list.isTaken(props.player)}
          disabled={!isUsable(props.player, props.list.asTeams)}
          onChange={(take) => props.list.setTaken(props.player.row, take)}
        />
        <Remarks list={props.list} player={props.player} />
      </td>
      <Show when={props.list.deal}>
        {(deal) => <SectionCell deal={deal()} player={props.player} isTaken={props.list.isTaken(props.player)} />}
      </Show>
      <Index each={props.list.layout().columns}>
        {(_, at) => <td data-left-out={cell(at).isUsed ? undefined : ''}>{cell(at).text}</td>}
      </Index>
    </tr>
  )
}
