import { type JSX, Match, onMount, type ParentProps, Switch } from 'solid-js'
import { unsentText } from '#locales/unsent'
import { Loading, lazyPart, Notice, useText } from '../../ui'
import { isUnanswered, openSession, user } from './session'

const WelcomePage = lazyPart(() => import('./WelcomePage'))

/** A visitor signs in at the address that they asked for, and then finds that page. */
export function SignedIn(props: ParentProps): JSX.Element {
  const t = useText(unsentText)
  onMount(() => user() === undefined && openSession())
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
