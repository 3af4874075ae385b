import { useNavigate } from '@solidjs/router'
import { type JSX, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { dashboardText } from '#locales/dashboard'
import type { Club } from '../../schema/contracts/clubs'
import { createKeys, request, type TournamentSummary } from '../api'
import { ClubChoice, editableClubs } from '../clubs/details/ClubFields'
import { FormDialog, type SendOptions, TextField, today, useText, withConfirmation } from '../ui'
import { afterWaiting } from './after-waiting'

interface CopyDialogProps {
  source: TournamentSummary
  clubs: readonly Club[]
  onClose: () => void
}

export function CopyDialog(props: CopyDialogProps): JSX.Element {
  const t = useText(dashboardText)
  const navigate = useNavigate()
  const source = untrack(() => props.source)
  const [form, setForm] = createStore({
    name: source.name,
    firstDay: today(),
    club: untrack(() => editableClubs(props.clubs).find(({ id }) => id === source.club)?.id ?? null),
  })

  const keyFor = createKeys()

  async function copy(options: SendOptions): Promise<{ ok: boolean }> {
    const asked = { ...form }
    const answer = await withConfirmation(
      () =>
        afterWaiting(source.id, () =>
          request('POST', '/tournaments/{id}/copy', { params: { id: source.id }, body: asked, key: keyFor(asked) }),
        ),
      options,
    )
    if (answer.ok) navigate(`/tournaments/${answer.value.id}/players`)
    return answer
  }

  return (
    <FormDialog
      title={t().copyTitle({ name: source.name })}
      description={t().copyHelp}
      action={t().createAction}
      onSubmit={copy}
      onClose={props.onClose}
    >
      <TextField label={t().name} required maxLength={120} value={form.name} onChange={(name) => setForm({ name })} />
      <TextField
        label={t().firstDay}
        hint={t().firstDayHint}
        type="date"
        required
        value={form.firstDay}
        onChange={(firstDay) => setForm({ firstDay })}
      />
      <ClubChoice clubs={props.clubs} value={form.club} onChange={(club) => setForm({ club })} />
    </FormDialog>
  )
}
