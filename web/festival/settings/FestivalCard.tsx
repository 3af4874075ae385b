import { useNavigate } from '@solidjs/router'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { festivalText } from '#locales/festival'
import { MAX_NAME_LENGTH } from '../../../core/model/limits'
import { request, useFestival } from '../../api'
import { hasFestivalRole } from '../../frame/rights'
import { Button, confirm, FormDialog, showFailure, TextField, toast, useText } from '../../ui'
import { changeFestival } from './regroup'

function RenameDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(festivalText)
  const live = useFestival()
  const [name, setName] = createSignal(untrack(live.festival).name)
  return (
    <FormDialog
      title={t().rename}
      description={t().renameHelp}
      onSubmit={(options) => changeFestival(live, () => ({ name: untrack(name) }), options)}
      onClose={props.onClose}
    >
      <TextField label={t().name} required maxLength={MAX_NAME_LENGTH} value={name()} onChange={setName} />
    </FormDialog>
  )
}

export function FestivalCard(): JSX.Element {
  const t = useText(festivalText)
  const { id, festival } = useFestival()
  const navigate = useNavigate()
  const [isRenaming, setRenaming] = createSignal(false)

  async function dissolve(): Promise<void> {
    const { name } = festival()
    if (
      !(await confirm({
        title: t().dissolveTitle({ name }),
        body: t().dissolveHelp,
        action: t().dissolve,
        danger: true,
      }))
    )
      return
    const answer = await request('DELETE', '/festivals/{id}', { params: { id } })
    if (!answer.ok) return showFailure(answer.error)
    toast(t().dissolved({ name }))
    navigate('/')
  }

  return (
    <section class="card stack" aria-label={t().festival}>
      <h2>{t().festival}</h2>
      <div class="row">
        <Button onClick={() => setRenaming(true)}>{t().rename}…</Button>
        <Show when={hasFestivalRole(festival(), 'owner')}>
          <Button onClick={dissolve}>{t().dissolve}…</Button>
        </Show>
      </div>
      <Show when={isRenaming()}>
        <RenameDialog onClose={() => setRenaming(false)} />
      </Show>
    </section>
  )
}
