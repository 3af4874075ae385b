import { useSearchParams } from '@solidjs/router'
import MailCheck from 'lucide-solid/icons/mail-check'
import { createSignal, type JSX, onMount, Show } from 'solid-js'
import { accountText } from '#locales/account'
import { appText } from '#locales/app'
import type { Address } from '../../../schema/contracts/account'
import type { Answer } from '../../api'
import { useTitle } from '../../frame/title'
import { Button, EmptyState, LinkButton, Loaded, useText } from '../../ui'
import { signOut } from '../sign-in/sign-out'
import { addressApi } from './address'

export default function ConfirmPage(): JSX.Element {
  const t = useText(accountText)
  const app = useText(appText)
  const [query] = useSearchParams<{ token: string }>()
  const [answer, setAnswer] = createSignal<Answer<Address>>()
  const confirm = async (): Promise<void> => void setAnswer(await addressApi.confirm(query.token ?? ''))
  useTitle(() => [t().confirmTitle])
  onMount(confirm)
  return (
    <>
      <h1>{t().confirmTitle}</h1>
      <Loaded answer={answer()} onRetry={confirm}>
        {(value) => (
          <EmptyState
            icon={MailCheck}
            title={t().confirmed}
            actions={<LinkButton href="/">{app().tournaments}</LinkButton>}
          >
            <span class="with-address">{t().addressIs({ email: value().email })}</span>
          </EmptyState>
        )}
      </Loaded>
      <Show when={answer()?.ok === false}>
        <div class="row">
          <Button onClick={() => signOut(location.href)}>{t().otherAccount}</Button>
        </div>
      </Show>
    </>
  )
}
