import { type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { waitsForGames } from '../../../core/commands/pairing/round-state'
import { allowsPostponing } from '../../../core/commands/results/postponed'
import { hasRole } from '../../../core/tournament/decision'
import { useText } from '../../ui'
import type { Desk } from '../desk/extension'

/** What else can be done about games that hold up the round. */
export function MissingResultsHint(props: { desk: Desk }): JSX.Element {
  const t = useText(pairingsText)
  return (
    <Show when={waitsForGames(props.desk.tournament, props.desk.number)}>
      <p>
        <Show when={!allowsPostponing(props.desk.tournament.settings)} fallback={t().postponeInstead}>
          {t().postponingIsOff}{' '}
          <Show when={hasRole(props.desk.role, 'editor')}>
            <a href={`/tournaments/${props.desk.id}/settings#postponed-games`}>{t().fix.postponing}</a>
          </Show>
        </Show>
      </p>
    </Show>
  )
}
