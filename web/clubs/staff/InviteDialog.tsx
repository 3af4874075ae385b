import { createSignal, type JSX, Show } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { ROLES, type Role } from '../../../core/tournament/decision'
import type { IssuedInvitation, Scope } from '../../../schema/contracts/clubs'
import { address, isUnconfirmed } from '../../account/address/address'
import { DeliveryNotice } from '../../account/DeliveryNotice'
import { request } from '../../api'
import { CopyField } from '../../sharing/links/CopyField'
import { QrCode, UnreachableNotice } from '../../sharing/links/QrCode'
import {
  Button,
  Dialog,
  FormDialog,
  formatDate,
  RadioGroup,
  type SendOptions,
  TextField,
  useLanguage,
  useText,
  withConfirmation,
} from '../../ui'

function LinkDialog(props: { issued: IssuedInvitation; onClose: () => void }): JSX.Element {
  const t = useText(clubsText)
  const language = useLanguage()
  return (
    <Dialog
      title={t().invitation}
      description={t().linkHelp({ date: formatDate(props.issued.expiresAt, language()) })}
      onClose={props.onClose}
      footer={<Button onClick={() => props.onClose()}>{t().done}</Button>}
    >
      <Show when={props.issued.delivery}>
        {(delivery) => (
          <DeliveryNotice delivery={delivery()}>
            {t().delivery[delivery()]({ email: props.issued.email ?? '' })}
          </DeliveryNotice>
        )}
      </Show>
      <UnreachableNotice address={props.issued.link} />
      <CopyField label={t().link} value={props.issued.link} />
      <div class="qr-large qr-pass">
        <QrCode address={props.issued.link} />
      </div>
    </Dialog>
  )
}

export function InviteDialog(props: { scope: Scope; onInvited: () => void; onClose: () => void }): JSX.Element {
  const t = useText(clubsText)
  const [role, setRole] = createSignal<Role>('arbiter')
  const [email, setEmail] = createSignal('')
  const [issued, setIssued] = createSignal<IssuedInvitation>()

  function emailHint(): string | undefined {
    const mail = address()?.mail
    if (isUnconfirmed()) return t().emailHints.unconfirmed
    return mail && t().emailHints[mail === 'sent' ? 'sent' : 'unsent']
  }

  async function invite(options: SendOptions): Promise<{ ok: boolean }> {
    const { scope } = props
    const asked = { role: role(), email: email().trim() || undefined }
    const answer = await withConfirmation(
      () => request('POST', `/${scope.kind}s/{id}/invitations`, { params: { id: scope.id }, body: asked }),
      options,
    )
    if (answer.ok) setIssued(answer.value)
    props.onInvited()
    return answer
  }

  const Form = (): JSX.Element => (
    <FormDialog title={t().invite} action={t().makeLink} staysOpen onSubmit={invite} onClose={props.onClose}>
      <RadioGroup
        label={t().role}
        value={role()}
        options={ROLES.map((value) => ({ value, ...t().roles[value] }))}
        onChange={setRole}
      />
      <TextField
        label={t().email}
        hint={emailHint()}
        type="email"
        maxLength={254}
        value={email()}
        onChange={setEmail}
      />
    </FormDialog>
  )

  return (
    <Show when={issued()} fallback={<Form />}>
      {(invitation) => <LinkDialog issued={invitation()} onClose={props.onClose} />}
    </Show>
  )
}
