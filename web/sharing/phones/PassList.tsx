import Plus from 'lucide-solid/icons/plus'
import { createSignal, For, type JSX, type ParentProps, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import type { DescribedPass, IssuedPass, NewPass } from '../../../schema/contracts/phone'
import { NeedsServer } from '../../frame/NeedsServer'
import type { Answer } from '../../network/request'
import { ENTER_PATH, enterPath, formatCode } from '../../public/phone/links'
import { dotted } from '../../public/wording'
import { Button, Dialog, formatDateTime, Loading, showFailure, toast, useLanguage, useText } from '../../ui'
import { useHallOrigin, withoutScheme } from '../links/address'
import { QrCode, UnreachableNotice } from '../links/QrCode'
import { NewPassDialog } from './NewPassDialog'
import './phones.css'

function CodeDialog(props: { pass: IssuedPass; onClose: () => void }): JSX.Element {
  const t = useText(sharingText)
  const origin = useHallOrigin()
  return (
    <Dialog title={t().codeOf({ holder: props.pass.holder })} description={t().keepCode} onClose={props.onClose}>
      <Show when={origin()} fallback={<Loading />}>
        {(known) => (
          <>
            <UnreachableNotice address={known()} />
            <div class="qr-large qr-pass">
              <QrCode address={known() + enterPath(props.pass.code)} />
              <p>{t().orType({ address: withoutScheme(known() + ENTER_PATH) })}</p>
              <code>{formatCode(props.pass.code)}</code>
            </div>
          </>
        )}
      </Show>
    </Dialog>
  )
}

/** Whose code it is, and what it allows. `lowest` is the first board, where a range without a start begins. */
export function PassFacts(props: { pass: DescribedPass; lowest: number }): JSX.Element {
  const t = useText(sharingText)
  const language = useLanguage()

  function boardsBetween(first: number | null, last: number | null): string {
    if (last) return t().boardRange({ first: first ?? (props.lowest <= last ? props.lowest : 1), last })
    return first ? t().boardsFrom({ first }) : t().allBoards
  }

  function limits({ role, firstBoard, lastBoard, expiresAt, maker }: DescribedPass): string {
    const boards = boardsBetween(firstBoard, lastBoard)
    const until = t().until({ time: formatDateTime(expiresAt, language()) })
    return dotted(t().roles[role].label, boards, until, maker && t().madeBy({ name: maker }))
  }

  return (
    <div>
      <strong>{props.pass.holder}</strong>
      <p class="muted small">{limits(props.pass)}</p>
    </div>
  )
}

interface PassListProps extends ParentProps {
  passes: readonly IssuedPass[]
  lowest: number
  issue: (pass: NewPass) => Promise<Answer<IssuedPass>>
  revoke: (id: string) => Promise<Answer<unknown>>
  reload: () => Promise<void>
}

/** The valid codes of a tournament or a festival. Its children follow the button for a new one. */
export function PassList(props: PassListProps): JSX.Element {
  const t = useText(sharingText)
  const [form, setForm] = createSignal<'open' | 'sending'>()
  const [shown, setShown] = createSignal<IssuedPass>()

  async function issue(body: NewPass): Promise<void> {
    setForm('sending')
    const answer = await props.issue(body)
    setForm(answer.ok ? undefined : 'open')
    if (!answer.ok) return showFailure(answer.error)
    setShown(answer.value)
    await props.reload()
  }

  async function revoke({ id, holder }: IssuedPass): Promise<void> {
    const answer = await props.revoke(id)
    if (!answer.ok) return showFailure(answer.error)
    toast(t().revoked({ holder }))
    await props.reload()
  }

  return (
    <>
      <NeedsServer what={t().needsServer}>
        <ul class="sharing-list">
          <For each={props.passes}>
            {(pass) => (
              <li class="row">
                <PassFacts pass={pass} lowest={props.lowest} />
                <Button size="small" onClick={() => setShown(pass)}>
                  {t().showCode}
                </Button>
                <Button size="small" onClick={() => revoke(pass)}>
                  {t().revoke}
                </Button>
              </li>
            )}
          </For>
        </ul>
        <div class="row">
          <Button icon={Plus} onClick={() => setForm('open')}>
            {t().newCode}
          </Button>
        </div>
        {props.children}
      </NeedsServer>
      <Show when={form()}>
        <NewPassDialog busy={form() === 'sending'} onSubmit={issue} onClose={() => setForm(undefined)} />
      </Show>
      <Show when={shown()}>{(pass) => <CodeDialog pass={pass()} onClose={() => setShown(undefined)} />}</Show>
    </>
  )
}
