import { type JSX, Show } from 'solid-js'
import { playerCard } from '../../../core/standings'
import { keizerTable } from '../../../core/standings/keizer/table'
import type { ParticipantId, PlayerId } from '../../../core/tournament/model'
import { KeizerWorking } from '../keizer/KeizerWorking'
import { aboutPlayer, PlayerCardView } from '../standings'
import { useVisit } from '../visit'

function KeizerRecord(props: { id: PlayerId; afterRound: number }): JSX.Element {
  const { event, text, language } = useVisit()
  return (
    <Show when={keizerTable(event, props.afterRound).rows.find(({ player }) => player === props.id)} keyed>
      {(row) => (
        <section class="card stack tight">
          <h2>
            {text.standingsAfter(props.afterRound)}: {row.place}
          </h2>
          <KeizerWorking row={row} addOwnValue={event.settings.keizer.addOwnValue} language={language} />
        </section>
      )}
    </Show>
  )
}

/** A player's or a team's card. It has no rating change: a junior's K follows from the birth date, which is private. */
export function Card(props: { id: ParticipantId; afterRound: number }): JSX.Element {
  const { event, text, language, links } = useVisit()
  return (
    <Show when={playerCard(event, props.id, { afterRound: props.afterRound })} keyed>
      {(card) => (
        <>
          <div>
            <h2>{text.standingsAfter(props.afterRound)}</h2>
            <p class="muted">{aboutPlayer(card.row, language)}</p>
          </div>
          <PlayerCardView card={{ ...card, ratingChange: null }} language={language} links={links} />
        </>
      )}
    </Show>
  )
}

export function PlayerRecord(props: { id: PlayerId; afterRound: number }): JSX.Element {
  const { event } = useVisit()
  return (
    <Show when={event.settings.system === 'keizer'} fallback={<Card id={props.id} afterRound={props.afterRound} />}>
      <KeizerRecord id={props.id} afterRound={props.afterRound} />
    </Show>
  )
}
