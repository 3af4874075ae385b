import { type JSX, Match, Show, Switch } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { unsentText } from '#locales/unsent'
import { allowsPostponing } from '../../../core/commands/results/postponed'
import { blankBoards } from '../../../core/tournament/boards'
import { hasRole } from '../../../core/tournament/decision'
import { onItsWay, useTournament } from '../../api'
import { useText } from '../../ui'
import type { Desk } from '../desk/extension'
import { blockersOf } from '../desk/state'

/** What else can be done about games that hold up the round. A match that has only a score has none to postpone. */
export function MissingResultsHint(props: { desk: Desk }): JSX.Element {
  const [t, unsent] = [useText(pairingsText), useText(unsentText)]
  const live = useTournament()
  const waitsForGames = (): boolean =>
    blockersOf(props.desk.tournament, props.desk.number).some(({ code }) => code === 'results-missing') &&
    props.desk.tournament.rounds.flatMap(blankBoards).some(({ white, black }) => white && black)
  return (
    <Show when={waitsForGames()}>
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
