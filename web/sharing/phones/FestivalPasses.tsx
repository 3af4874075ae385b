import { createMemo, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { PASS_HOURS } from '../../../core/phone/pass'
import type { IssuedPass } from '../../../schema/contracts/phone'
import { fromRoute, InSection, request, useFestival, useFetched } from '../../api'
import { whenServerIsBack } from '../../api/once-settled'
import { share } from '../../outbox/share'
import { useText } from '../../ui'
import { PassList } from './PassList'

function Codes(): JSX.Element {
  const { id, sections } = useFestival()
  const params = { id }
  const passes = useFetched(() => fromRoute('/festivals/{id}/phone-passes', { params }), { keepsFresh: true })
  whenServerIsBack(passes.reload)
  const valid = createMemo((before?: IssuedPass[]) => share(before, passes.value() ?? []))
  return (
    <PassList
      passes={valid()}
      lowest={Math.min(...sections().map((section) => section.tournament().settings.firstBoard))}
      issue={(body) => request('POST', '/festivals/{id}/phone-passes', { params, body })}
      revoke={(item) => request('DELETE', '/festivals/{id}/phone-passes/{item}', { params: { ...params, item } })}
      reload={passes.reload}
    />
  )
}

/** Any section knows whether the server can be reached, so the list asks the first. */
export default function FestivalPasses(): JSX.Element {
  const t = useText(sharingText)
  const { sections } = useFestival()
  return (
    <section class="card stack">
      <h2>{t().phoneEntry}</h2>
      <p class="muted">
        {t().phoneHint({ hours: PASS_HOURS })} {t().festivalPhoneHint}
      </p>
      <Show when={sections()[0]}>
        {(first) => (
          <InSection section={first()}>
            <Codes />
          </InSection>
        )}
      </Show>
    </section>
  )
}
