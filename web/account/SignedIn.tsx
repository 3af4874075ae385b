import { type JSX, lazy, Match, onMount, type ParentProps, Switch } from 'solid-js'
import { Loading } from '../ui'
import { loadSession, user } from './session'

const WelcomePage = lazy(() => import('./WelcomePage'))

/** A visitor signs in at the address that they asked for, and then finds that page. */
export function SignedIn(props: ParentProps): JSX.Element {
  onMount(() => user() === undefined && loadSession())
  return (
    <Switch fallback={<Loading />}>
      <Match when={user()}>{props.children}</Match>
      <Match when={user() === null}>
        <WelcomePage />
      </Match>
    </Switch>
  )
}
