import Plus from 'lucide-solid/icons/plus'
import { createSignal, For, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { PASS_HOURS } from '../../../core/phone/pass'
import type { IssuedPass, NewPass } from '../../../schema/contracts/phone'
import { fromRoute, request, useTournament } from '../../api'
import { onceSettled, useSettledFetch } from '../../api/once-settled'
import { NeedsServer } from '../../frame/NeedsServer'
import { ENTER_PATH, enterPath, formatCode } from '../../public/phone/links'
import { dotted } from '../../public/wording'
import { Button, Dialog, formatDateTime, Loading, showFailure, toast, useLanguage, useText } from '../../ui'
import { useHallOrigin, withoutScheme } from '../links/address'
import { QrCode, UnreachableNotice } from '../links/QrCode'
import { followRevisions } from './live-list'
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

/** The codes that are valid now. */
export function Passes(): JSX.Element {
  const t = useText(sharingText)
  const language = useLanguage()
  const live = useTournament()
  const params = { id: live.id }
  // A code also ends with its maker's role, which makes no new revision.
  const passes = useSettledFetch(() => fromRoute('/tournaments/{id}/phone-passes', { params }), {
    keepsFresh: true,
    keepsValueOn: () => true,
  })
  const valid = followRevisions(passes)
  const [form, setForm] = createSignal<'open' | 'sending'>()
  const [shown, setShown] = createSignal<IssuedPass>()

  async function issue(body: NewPass): Promise<void> {
    setForm('sending')
    const answer = await onceSettled(live, () => request('POST', '/tournaments/{id}/phone-passes', { params, body }))
    setForm(answer.ok ? undefined : 'open')
    if (!answer.ok) return showFailure(answer.error)
    setShown(answer.value)
    await passes.reload()
  }

  async function revoke({ id, holder }: IssuedPass): Promise<void> {
    const answer = await onceSettled(live, () =>
      request('DELETE', '/tournaments/{id}/phone-passes/{item}', { params: { ...params, item: id } }),
    )
    if (!answer.ok) return showFailure(answer.error)
    toast(t().revoked({ holder }))
    await passes.reload()
  }

  function boardsBetween(first: number | null, last: number | null): string {
    if (last) return t().boardRange({ first: first ?? 1, last })
    return first ? t().boardsFrom({ first }) : t().allBoards
  }

  function limits({ role, firstBoard, lastBoard, expiresAt, maker }: IssuedPass): string {
    const boards = boardsBetween(firstBoard, lastBoard)
    const until = t().until({ time: formatDateTime(expiresAt, language()) })
    return dotted(t().roles[role].label, boards, until, maker && t().madeBy({ name: maker }))
  }

  return (
    <>
      <p class="muted">{t().phoneHint({ hours: PASS_HOURS })}</p>
      <NeedsServer what={t().needsServer}>
        <ul class="sharing-list">
          <For each={valid()}>
            {(pass) => (
              <li class="row">
                <div>
                  <strong>{pass.holder}</strong>
                  <p class="muted small">{limits(pass)}</p>
                </div>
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
      </NeedsServer>
      <Show when={form()}>
        <NewPassDialog busy={form() === 'sending'} onSubmit={issue} onClose={() => setForm(undefined)} />
      </Show>
      <Show when={shown()}>{(pass) => <CodeDialog pass={pass()} onClose={() => setShown(undefined)} />}</Show>
    </>
  )
}
