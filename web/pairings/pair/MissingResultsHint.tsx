import { type JSX, Match, Show, Switch } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { unsentText } from '#locales/unsent'
import { waitsForGames } from '../../../core/commands/pairing/round-state'
import { allowsPostponing } from '../../../core/commands/results/postponed'
import { hasRole } from '../../../core/tournament/decision'
import { onItsWay, useTournament } from '../../api'
import { useText } from '../../ui'
import type { Desk } from '../desk/extension'

/** What else can be done about games that hold up the round. */
export function MissingResultsHint(props: { desk: Desk }): JSX.Element {
  const [t, unsent] = [useText(pairingsText), useText(unsentText)]
  const live = useTournament()
  return (
    <Show when={waitsForGames(props.desk.tournament, props.desk.number)}>
      <p>
        <Switch fallback={t().postponeInstead}>
          <Match when={onItsWay(live.outbox, 'set-result').length > 0}>{unsent().resultsWait}</Match>
          <Match when={!allowsPostponing(props.desk.tournament.settings)}>
            {t().postponingIsOff}{' '}
            <Show when={hasRole(props.desk.role, 'editor')}>
              <a href={`/tournaments/${props.desk.id}/settings#postponed-games`}>{t().fix.postponing}</a>
            </Show>
          </Match>
        </Switch>
      </p>
    </Show>
  )
}
