import { For, type JSX } from 'solid-js'
import { appText } from '#locales/app'
import { nameOnDevice, tournamentsOnDevice } from '../../device/tournaments'
import { confirm, useText } from '../../ui'
import { forgetAccount, user } from './session'

interface Unsaved {
  readonly name: string | undefined
  readonly waiting: number
}

async function unsavedOf(account: string): Promise<Unsaved[]> {
  const changed = (await tournamentsOnDevice(account)).filter(({ waiting }) => waiting > 0)
  return Promise.all(changed.map(async ({ id, waiting }) => ({ name: await nameOnDevice(account, id), waiting })))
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
