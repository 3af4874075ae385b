import { type JSX, Show } from 'solid-js'
import { opposite } from '../../../core/model'
import type { Place } from '../../../core/views/round-sheet'
import { PlayerName } from '../frame/PlayerName'
import { useVisit } from '../visit'
import { whyNoGame } from '../wording'
import { BoardNumber, ResultText } from './BoardTable'
import { Withdrawn } from './Withdrawn'

export function PlaceHeadings(): JSX.Element {
  const { text } = useVisit()
  return (
    <>
      <th scope="col" class="slim centred">
        {text.boardShort}
      </th>
      <th scope="col" class="seat">
        {text.opponent}
      </th>
      <th scope="col" class="slim centred">
        {text.result}
      </th>
    </>
  )
}

/** One player's round: board and colour, opponent, result. */
export function PlaceCells(props: { place: Place | undefined }): JSX.Element {
  const { text, language } = useVisit()
  const reason = (): string => (props.place?.kind === 'board' ? '' : whyNoGame(props.place, language))
  return (
    <Show
      when={props.place?.kind === 'board' && props.place}
      keyed
      fallback={
        <>
          <td />
          <td class="muted" colSpan={2}>
            {reason()}
          </td>
        </>
      }
    >
      {({ row, colour, opponent }) => (
        <>
          <td class="figure">
            <BoardNumber row={row} />
            <small class="colour">
              <span class="side" data-colour={colour} /> {text.colours[colour]}
            </small>
          </td>
          <td>
            <PlayerName player={opponent} />
            {row.withdrawn[opposite(colour)] && <Withdrawn when />}
          </td>
          <td class="figure">
            <ResultText board={row.board} />
          </td>
        </>
      )}
    </Show>
  )
}
