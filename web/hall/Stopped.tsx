import './hall.css'
import { createMemo, type JSX, type ParentProps, Show } from 'solid-js'
import { accountText } from '#locales/account'
import { hallText } from '#locales/hall'
import { SignedIn } from '../account/sign-in/SignedIn'
import { user } from '../account/sign-in/session'
import { Button, useText } from '../ui'

/** Takes the place of the lists, which nothing keeps up to date any more. */
export function Stopped(props: { cause: string; children: JSX.Element }): JSX.Element {
  const t = useText(hallText)
  return (
    <main class="hall-stopped">
      <h1>{t().stopped}</h1>
      <p role="alert">{props.cause}</p>
      {props.children}
    </main>
  )
}

/** When the session ends, the hall is told so, and is not shown a sign-in form. */
export function WhileSignedIn(props: ParentProps): JSX.Element {
  const [t, account] = [useText(hallText), useText(accountText)]
  const wasSignedIn = createMemo((earlier: boolean) => earlier || !!user(), false)
  return (
    <Show when={wasSignedIn() && !user()} fallback={<SignedIn>{props.children}</SignedIn>}>
      <Stopped cause={t().signedOut}>
        <Button variant="primary" onClick={() => location.reload()}>
          {account().signIn}
        </Button>
      </Stopped>
    </Show>
  )
}
