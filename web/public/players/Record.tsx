import { type JSX, Show } from 'solid-js'
import type { ParticipantId } from '../../../core/model'
import { playerCard } from '../../../core/views/player-card'
import { aboutPlayer, PlayerCardView } from '../standings'
import { useVisit } from '../visit'

/** A player's or a team's card. It has no rating change: a junior's K follows from the birth date, which is private. */
export function Card(props: { id: ParticipantId; afterRound: number }): JSX.Element {
  const { event, text, language, links, rankingParts } = useVisit()
  return (
    <Show when={playerCard(event, props.id, { afterRound: props.afterRound })} keyed>
      {(card) => (
        <>
          <div>
            <h2>{text.standingsAfter({ round: props.afterRound })}</h2>
            <p class="muted">{aboutPlayer(card.row, language)}</p>
          </div>
          <PlayerCardView
            card={{ ...card, ratingChange: null }}
            language={language}
            links={links}
            rankingParts={rankingParts}
          />
        </>
      )}
    </Show>
  )
}
