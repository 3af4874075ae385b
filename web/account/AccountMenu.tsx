import { useNavigate } from '@solidjs/router'
import CircleUser from 'lucide-solid/icons/circle-user'
import LogOut from 'lucide-solid/icons/log-out'
import Settings from 'lucide-solid/icons/settings'
import { type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { Menu, useText } from '../ui'
import { user } from './sign-in/session'
import { signOut } from './sign-in/sign-out'

export function AccountMenu(): JSX.Element {
  const t = useText(appText)
  const navigate = useNavigate()
  return (
    <Show when={user()}>
      {(account) => (
        <Menu
          variant="quiet"
          iconOnly
          icon={CircleUser}
          label={t().account}
          groups={[
            {
              label: account().email,
              items: [
                { label: t().yourAccount, icon: Settings, onSelect: () => navigate('/account') },
                { label: t().signOut, icon: LogOut, onSelect: () => signOut() },
              ],
            },
          ]}
        />
      )}
    </Show>
  )
}
