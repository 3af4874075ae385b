import { useNavigate } from '@solidjs/router'
import Layers from 'lucide-solid/icons/layers'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { dashboardText } from '#locales/dashboard'
import { festivalText } from '#locales/festival'
import { MAX_NAME_LENGTH } from '../../../core/model/limits'
import type { Club } from '../../../schema/contracts/clubs'
import { createKeys, request } from '../../api'
import { ClubChoice } from '../../clubs/details/ClubFields'
import { festivalHomePath } from '../../frame/paths'
import { Button, FormDialog, type SendOptions, TextField, useText, withConfirmation } from '../../ui'
import { FirstDayField, SectionFields } from './SectionFields'
import { createSectionList, type Existing } from './section-list'

interface NewFestivalProps {
  /** A tournament that becomes the first section. */
  from?: Existing
  clubs?: readonly Club[]
  /** The club that the form starts with. */
  club?: string | null
}

export function NewFestivalDialog(props: NewFestivalProps & { onClose: () => void }): JSX.Element {
  const [t, dashboard] = [useText(festivalText), useText(dashboardText)]
  const navigate = useNavigate()
  const from = untrack(() => props.from)
  const [name, setName] = createSignal(from?.name ?? '')
  const [club, setClub] = createSignal(untrack(() => props.club) ?? null)
  const list = createSectionList({
    rows: from ? [{ existing: from, label: 'A' }, {}] : [{}, {}, {}],
    festivalName: name,
  })
  const gathers = (): boolean => list.rows.some(({ existing }) => existing)
  const keyFor = createKeys()

  async function create(options: SendOptions): Promise<{ ok: boolean }> {
    const body = { name: name(), sections: list.asked(), club: club() }
    const answer = await withConfirmation(() => request('POST', '/festivals', { body, key: keyFor(body) }), options)
    if (answer.ok) navigate(festivalHomePath(answer.value.id))
    return answer
  }

  return (
    <FormDialog
      title={from ? t().addSection : t().create}
      description={from ? t().becomesFestival : t().createHelp}
      size="wide"
      action={dashboard().createAction}
      incomplete={list.rows.length === 0}
      onSubmit={create}
      onClose={props.onClose}
    >
      <div class="fields">
        <TextField
          class="whole-row"
          label={t().name}
          required
          maxLength={MAX_NAME_LENGTH}
          value={name()}
          onChange={setName}
        />
        <FirstDayField list={list} hasModel={gathers()} />
        <Show when={!gathers()}>
          <ClubChoice clubs={props.clubs ?? []} value={club()} onChange={setClub} />
        </Show>
      </div>
      <SectionFields list={list} />
    </FormDialog>
  )
}

export function NewFestivalButton(props: NewFestivalProps & { disabled: boolean }): JSX.Element {
  const t = useText(festivalText)
  const [isOpen, setOpen] = createSignal(false)
  return (
    <>
      <Button icon={Layers} disabled={props.disabled} onClick={() => setOpen(true)}>
        {props.from ? t().addSectionTo : t().create}
      </Button>
      <Show when={isOpen()}>
        <NewFestivalDialog {...props} onClose={() => setOpen(false)} />
      </Show>
    </>
  )
}
