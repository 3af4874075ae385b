import { type JSX, Suspense } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { teamMatchesText } from '#locales/team-matches'
import type { Match, Round } from '../../../../core/model'
import { useExplanations } from '../../../explain/contributed'
import { Dialog, useText } from '../../../ui'

export function WhyMatchDialog(props: { round: Round; match: Match; onClose: () => void }): JSX.Element {
  const t = useText(teamMatchesText)
  const explanationOf = useExplanations()
  return (
    <Suspense>
      <Dialog title={t().why} onClose={props.onClose}>
        <Dynamic component={explanationOf(props.round)?.Match} round={props.round} match={props.match} />
      </Dialog>
    </Suspense>
  )
}
