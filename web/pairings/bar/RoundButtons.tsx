import { Index, type JSX } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { isComplete } from '../../../core/tournament/boards'
import { lastRoundOf } from '../../../core/tournament/progress'
import { LinkButton, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import { roundPath } from '../desk/paths'

type Progress = 'unpaired' | 'open' | 'complete'

export function RoundButtons(props: { desk: Desk }): JSX.Element {
  const t = useText(pairingsText)
  function progress(): Progress[] {
    const { tournament } = props.desk
    return Array.from({ length: lastRoundOf(tournament) }, (_, index) => {
      const round = tournament.rounds[index]
      if (!round) return 'unpaired'
      return isComplete(round) ? 'complete' : 'open'
    })
  }
  return (
    <nav class="round-buttons row screen-only" aria-label={t().rounds}>
      <Index each={progress()}>
        {(state, index) => (
          <LinkButton
            href={roundPath(props.desk.id, index + 1)}
            aria-label={t().round({ round: index + 1 })}
            aria-current={index + 1 === props.desk.number ? 'page' : undefined}
            title={t().progress[state()]}
            data-progress={state()}
          >
            {index + 1}
          </LinkButton>
        )}
      </Index>
    </nav>
  )
}
