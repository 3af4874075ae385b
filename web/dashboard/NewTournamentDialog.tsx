import { useNavigate } from '@solidjs/router'
import Plus from 'lucide-solid/icons/plus'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { dashboardText } from '#locales/dashboard'
import { DEFAULT_SYSTEM } from '../../core/model'
import { MAX_ROUNDS } from '../../core/model/limits'
import { hasFixedSchedule } from '../../core/systems/traits'
import type { Club } from '../../schema/contracts/clubs'
import { createKeys, request } from '../api'
import { ClubChoice } from '../clubs/details/ClubFields'
import { useSystemOptions } from '../frame/systems'
import {
  Button,
  FormDialog,
  localTimeZone,
  NumberField,
  SelectField,
  type SendOptions,
  TextField,
  today,
  useText,
  withConfirmation,
} from '../ui'

interface ClubProps {
  clubs: readonly Club[]
  /** The club that the form starts with. */
  club: string | null
}

function NewTournamentDialog(props: ClubProps & { onClose: () => void }): JSX.Element {
  const t = useText(dashboardText)
  const navigate = useNavigate()
  const systems = useSystemOptions()
  const [form, setForm] = createStore({
    name: '',
    roundCount: 5 as number | null,
    system: DEFAULT_SYSTEM,
    /** Not sent while nobody has touched it, so that today's date counts as assumed. */
    firstDay: undefined as string | undefined,
    club: untrack(() => props.club),
  })

  const keyFor = createKeys()

  async function create(options: SendOptions): Promise<{ ok: boolean }> {
    const details = { ...form, roundCount: form.roundCount ?? 1, timeZone: localTimeZone() }
    const answer = await withConfirmation(
      () => request('POST', '/tournaments', { body: details, key: keyFor(details) }),
      options,
    )
    if (answer.ok) navigate(`/tournaments/${answer.value.id}`)
    return answer
  }

  return (
    <FormDialog title={t().create} action={t().createAction} onSubmit={create} onClose={props.onClose}>
      <TextField label={t().name} required maxLength={120} value={form.name} onChange={(name) => setForm({ name })} />
      <div class="fields new-tournament-fields">
        <SelectField
          label={t().system}
          options={systems()}
          value={form.system}
          onChange={(system) => setForm({ system })}
        />
        <Show when={!hasFixedSchedule(form)}>
          <NumberField
            label={t().rounds}
            required
            min={1}
            max={MAX_ROUNDS}
            value={form.roundCount}
            onChange={(roundCount) => setForm({ roundCount })}
          />
        </Show>
      </div>
      <TextField
        label={t().firstDay}
        type="date"
        required
        max="9999-12-31"
        value={form.firstDay ?? today()}
        onChange={(firstDay) => setForm({ firstDay })}
      />
      <ClubChoice clubs={props.clubs} value={form.club} onChange={(club) => setForm({ club })} />
      <p class="muted small">
        {hasFixedSchedule(form) && t().roundsFollow} {t().createHelp}
      </p>
    </FormDialog>
  )
}

export function NewTournamentButton(props: ClubProps & { disabled: boolean }): JSX.Element {
  const t = useText(dashboardText)
  const [isOpen, setOpen] = createSignal(false)
  return (
    <>
      <Button variant="primary" icon={Plus} disabled={props.disabled} onClick={() => setOpen(true)}>
        {t().create}
      </Button>
      <Show when={isOpen()}>
        <NewTournamentDialog {...props} onClose={() => setOpen(false)} />
      </Show>
    </>
  )
}
