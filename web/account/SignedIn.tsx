import { createEffect, createMemo, type JSX, Match, on, onMount, type ParentProps, Switch } from 'solid-js'
import { Loading, lazyPart, Notice, useText } from '../ui'
import { unsentText } from '../unsent/text'
import { addressApi, forgetAddress } from './address/address'
import { isUnanswered, loadSession, user } from './session'

const WelcomePage = lazyPart(() => import('./WelcomePage'))

/** A visitor signs in at the address that they asked for, and then finds that page. */
export function SignedIn(props: ParentProps): JSX.Element {
  const t = useText(unsentText)
  onMount(() => user() === undefined && loadSession())
  const account = createMemo(() => user()?.id)
  createEffect(on(account, (id) => (id ? void addressApi.load() : forgetAddress())))
  return (
    <Switch fallback={<Loading />}>
      <Match when={user()}>{props.children}</Match>
      <Match when={user() === null}>
        <WelcomePage />
      </Match>
      <Match when={isUnanswered()}>
        <main class="page">
          <Notice tone="warning">{t().noAnswer}</Notice>
        </main>
      </Match>
    </Switch>
  )
}
