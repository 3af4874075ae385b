import { For, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { PASS_HOURS } from '../../../core/phone/pass'
import type { Festival } from '../../../schema/contracts/festival'
import { fromRoute, request, useOwnFestival, useTournament } from '../../api'
import { onceSettled, useSettledFetch } from '../../api/once-settled'
import { festivalHomePath } from '../../frame/paths'
import { hasFestivalRole } from '../../frame/rights'
import { useText } from '../../ui'
import { followRevisions } from './live-list'
import { PassFacts, PassList } from './PassList'

/** A code also ends with its maker's role, which makes no new revision. */
const FRESH = { keepsFresh: true, keepsValueOn: () => true }

function PassesFromFestival(props: { festival: Festival }): JSX.Element {
  const t = useText(sharingText)
  const live = useTournament()
  const params = { id: live.id }
  const passes = useSettledFetch(() => fromRoute('/tournaments/{id}/festival-phone-passes', { params }), FRESH)
  return (
    <>
      <Show when={passes.value()?.length}>
        <h3>{t().codesFromFestival}</h3>
        <ul class="sharing-list">
          <For each={passes.value()}>
            {(pass) => (
              <li class="row">
                <PassFacts pass={pass} lowest={live.tournament().settings.firstBoard} />
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Show when={hasFestivalRole(props.festival, 'editor')}>
        <p>
          <a href={`${festivalHomePath(props.festival.id)}/share`}>{t().toFestivalCodes}</a>
        </p>
      </Show>
    </>
  )
}

/** The codes that reach this tournament now. */
export function Passes(): JSX.Element {
  const t = useText(sharingText)
  const live = useTournament()
  const festival = useOwnFestival()
  const params = { id: live.id }
  const passes = useSettledFetch(() => fromRoute('/tournaments/{id}/phone-passes', { params }), FRESH)
  const valid = followRevisions(passes)
  return (
    <>
      <p class="muted">{t().phoneHint({ hours: PASS_HOURS })}</p>
      <PassList
        passes={valid()}
        lowest={live.tournament().settings.firstBoard}
        issue={(body) => onceSettled(live, () => request('POST', '/tournaments/{id}/phone-passes', { params, body }))}
        revoke={(item) =>
          onceSettled(live, () =>
            request('DELETE', '/tournaments/{id}/phone-passes/{item}', { params: { ...params, item } }),
          )
        }
        reload={passes.reload}
      >
        <Show when={festival()}>{(own) => <PassesFromFestival festival={own()} />}</Show>
      </PassList>
    </>
  )
}
