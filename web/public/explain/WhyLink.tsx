import { type JSX, Show } from 'solid-js'
import { whyText } from '#locales/why'
import type { PlayerId } from '../../../core/model'
import { isExplainedInPublic } from '../../../core/public/explanations'
import type { PublicRound } from '../../../core/public/model'
import { type Place, placeIn } from '../../../core/views/round-sheet'
import { useVisit, type Visit } from '../visit'

const wasPaired = (place: Place | undefined): boolean =>
  place?.kind === 'board'
    ? Boolean(place.opponent)
    : place?.kind === 'bye' && (place.bye === 'pairing-allocated' || place.bye === 'rest')

export const hasExplanation = ({ event }: Visit, round: PublicRound, player: PlayerId): boolean =>
  isExplainedInPublic(event, round) && wasPaired(placeIn(event, round, player))

export function WhyLink(props: { round: PublicRound; player: PlayerId }): JSX.Element {
  const visit = useVisit()
  return (
    <Show when={hasExplanation(visit, props.round, props.player)}>
      <a class="why-link" href={visit.links.why(props.player, props.round.number)}>
        {whyText[visit.language].link}
      </a>
    </Show>
  )
}
