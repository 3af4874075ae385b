import { For, type JSX } from 'solid-js'
import { appText } from '#locales/app'
import { nameOnDevice, tournamentsOnDevice } from '../../device/tournaments'
import { pause } from '../../network/back-off'
import { confirm, useText } from '../../ui'
import { forgetAccount, user } from './session'

const PATIENCE_MS = 1_000

interface Unsaved {
  readonly name: string | undefined
  readonly waiting: number
}

async function unsavedOf(account: string): Promise<Unsaved[]> {
  // A page whose outboxes did not load holds no changes, and signing out must not wait for them.
  const outboxes = await Promise.race([import('../../outbox/outboxes').catch(() => undefined), pause(PATIENCE_MS)])
  const inPage = outboxes?.waitingInPage(account) ?? []
  const others = (await tournamentsOnDevice(account)).filter(
    ({ id, waiting }) => waiting > 0 && !inPage.some((each) => each.id === id),
  )
  const named = others.map(async ({ id, waiting }) => ({ name: await nameOnDevice(account, id), waiting }))
  return [...inPage, ...(await Promise.all(named))]
}

function WhatIsLost(props: { unsaved: readonly Unsaved[] }): JSX.Element {
  const t = useText(appText)
  return (
    <>
      <p>{t().signOutLoses}</p>
      <ul>
        <For each={props.unsaved}>
          {({ name, waiting }) => (
            <li>
              <strong>{name ?? t().unnamed}</strong>: {t().changesWait({ count: waiting })}
            </li>
          )}
        </For>
      </ul>
      <p>{t().signOutAdvice}</p>
    </>
  )
}

/** Asks first if that would lose changes which only this device has. */
export async function signOut(goTo?: string): Promise<void> {
  const t = useText(appText)
  const unsaved = await unsavedOf(user()?.id ?? '')
  const isAgreed =
    unsaved.length === 0 ||
    (await confirm({
      title: t().signOutTitle,
      body: () => <WhatIsLost unsaved={unsaved} />,
      action: t().signOutAnyway,
      cancel: t().staySignedIn,
      danger: true,
    }))
  if (isAgreed) await forgetAccount(goTo)
}
