import { For, type JSX, type ParentProps, Show } from 'solid-js'
import type { Player } from '../../../core/model'
import { provisionalSheet } from '../../../core/public/sheet'
import { PlayerName } from '../frame/PlayerName'
import { anchorInRound } from '../links'
import { type Parted, rowsIn } from '../long-tables/cut'
import { PartLinks } from '../long-tables/PartLinks'
import { useVisit } from '../visit'
import { placeSentence, startOf } from '../wording'
import { BoardNumber, SideHeading } from './BoardTable'
import type { TableByBoard } from './long-round'
import { Withdrawn } from './Withdrawn'

/** The announced boards, on the page of a round that is not published yet. */
export function ProvisionalSheet(props: { of: TableByBoard; parted: Parted }): JSX.Element {
  const { event, text, language } = useVisit()
  const round = (): number => props.of.sheet.round.number
  return (
    <section class="stack tight">
      <div>
        <h2>
          {text.round({ round: round() })}{' '}
          <span class="badge" data-tone="warning">
            {text.provisional}
          </span>
        </h2>
        <p class="muted small">{startOf(event, round(), language)}</p>
      </div>
      <p class="notice small" data-tone="warning">
        {text.provisionalBoards}
      </p>
      <PartLinks of={props.parted}>
        <div class="table-frame">
          <table class="table sheet">
            <thead>
              <tr>
                <th scope="col" class="slim centred">
                  {text.boardShort}
                </th>
                <SideHeading colour="white" />
                <SideHeading colour="black" />
              </tr>
            </thead>
            <tbody>
              <For each={rowsIn(props.of.sheet.boards, props.parted.part.get(props.of))}>
                {(row) => (
                  <tr data-player={`${row.board.white} ${row.board.black}`} id={anchorInRound(round(), row.label)}>
                    <th scope="row" class="figure">
                      <BoardNumber row={row} />
                    </th>
                    <For each={['white', 'black'] as const}>
                      {(colour) => (
                        <td>
                          <PlayerName player={row[colour]} titled />
                          <Withdrawn when={row.withdrawn[colour]} />
                        </td>
                      )}
                    </For>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </div>
      </PartLinks>
    </section>
  )
}

function Marked(props: ParentProps): JSX.Element {
  const { text } = useVisit()
  return (
    <div class="notice" data-tone="warning">
      <div>
        <p class="small">{text.provisional}</p>
        <p>{props.children}</p>
      </div>
    </div>
  )
}

/** Leads from the round in play to the announced boards. */
export function ProvisionalLink(): JSX.Element {
  const { event, text, links } = useVisit()
  return (
    <Show when={event.provisional} keyed>
      {({ round, boards }) => (
        <Marked>
          <a href={links.round(round)}>{text.boardsAnnounced({ round, count: boards.length })}</a>
        </Marked>
      )}
    </Show>
  )
}

/** A player's announced board, on their card. */
export function ProvisionalPlace(props: { player: Player }): JSX.Element {
  const { event, language } = useVisit()
  function sentence(): string | undefined {
    const sheet = provisionalSheet(event)
    const place = sheet?.places.get(props.player.id)
    return sheet && place ? placeSentence(sheet.round.number, place, language) : undefined
  }
  return (
    <Show when={sentence()} keyed>
      {(line) => (
        <Marked>
          <strong>{line}</strong>
        </Marked>
      )}
    </Show>
  )
}
