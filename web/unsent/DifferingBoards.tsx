import { For, type JSX, Show } from 'solid-js'
import { printedBoardsText } from '#locales/printed-boards'
import { type Colour, formatResult } from '../../core/model'
import { useText } from '../ui'
import type { Meeting, RoundDifference, Sides } from './differences'

function Seat(props: { colour: Colour; name: string }): JSX.Element {
  const t = useText(printedBoardsText)
  return (
    <span class="differing-seat">
      <span class="side" data-colour={props.colour} role="img" aria-label={t().colours[props.colour]} />
      {props.name || '–'}
    </span>
  )
}

function MeetingCell(props: { meeting: Meeting | undefined }): JSX.Element {
  return (
    <td class="names">
      <Show when={props.meeting} fallback="–">
        {(meeting) => (
          <>
            <Seat colour="white" name={meeting().white} />
            <Seat colour="black" name={meeting().black} />
            <Show when={meeting().result}>{(result) => <strong>{formatResult(result())}</strong>}</Show>
          </>
        )}
      </Show>
    </td>
  )
}

const NamesCell = (props: { names: readonly string[] }): JSX.Element => (
  <td class="names">
    <For each={props.names} fallback="–">
      {(name) => <div>{name}</div>}
    </For>
  </td>
)

const hasNames = ({ mine, theirs }: Sides<readonly string[]>): boolean => mine.length + theirs.length > 0

const NamesRow = (props: { label: string; names: Sides<readonly string[]> }): JSX.Element => (
  <Show when={hasNames(props.names)}>
    <tr>
      <th scope="row">{props.label}</th>
      <NamesCell names={props.names.mine} />
      <NamesCell names={props.names.theirs} />
    </tr>
  </Show>
)

interface DifferingBoardsProps {
  differences: readonly RoundDifference[]
  inMatches: boolean
}

/** The boards on the wall beside the server's, where they differ. */
export function DifferingBoards(props: DifferingBoardsProps): JSX.Element {
  const t = useText(printedBoardsText)
  const shown = (): RoundDifference[] =>
    props.differences.filter(({ places, byes }) => places.length > 0 || hasNames(byes))
  const same = (): number => props.differences.reduce((sum, difference) => sum + difference.same, 0)
  return (
    <div class="stack tight">
      <section class="table-frame scrolls differing-boards" aria-label={t().differences} tabindex="0">
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{props.inMatches ? t().match : t().board}</th>
              <th scope="col">{t().onTheWall}</th>
              <th scope="col">{t().onTheServer}</th>
            </tr>
          </thead>
          <For each={shown()}>
            {({ round, unpaired, places, byes }) => (
              <tbody>
                <Show when={props.differences.length > 1}>
                  <tr>
                    <th scope="rowgroup" colspan="3">
                      {t().round({ round })}
                    </th>
                  </tr>
                </Show>
                <NamesRow label={t().unpaired} names={unpaired} />
                <For each={places}>
                  {({ label, mine, theirs }) => (
                    <tr>
                      <th scope="row">{label}</th>
                      <MeetingCell meeting={mine} />
                      <MeetingCell meeting={theirs} />
                    </tr>
                  )}
                </For>
                <NamesRow label={t().bye} names={byes} />
              </tbody>
            )}
          </For>
        </table>
      </section>
      <p class="muted small">{(props.inMatches ? t().sameMatches : t().sameBoards)({ count: same() })}</p>
    </div>
  )
}
