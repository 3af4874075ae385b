import { useNavigate } from '@solidjs/router'
import type { JSX } from 'solid-js'
import { createStore } from 'solid-js/store'
import { clubsText } from '#locales/clubs'
import { request } from '../../api'
import { clubHomePath } from '../../frame/paths'
import { FormDialog, type SendOptions, useText, withConfirmation } from '../../ui'
import { ClubFields } from './ClubFields'

export function NewClubDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(clubsText)
  const navigate = useNavigate()
  const [details, setDetails] = createStore({ name: '', about: '' })

  async function create(options: SendOptions): Promise<{ ok: boolean }> {
    const asked = { ...details }
    const answer = await withConfirmation(() => request('POST', '/clubs', { body: asked }), options)
    if (answer.ok) navigate(clubHomePath(answer.value.id))
    return answer
  }

  return (
    <FormDialog
      title={t().newClub}
      description={t().newClubHelp}
      action={t().create}
      onSubmit={create}
      onClose={props.onClose}
    >
      <ClubFields details={details} onChange={setDetails} />
    </FormDialog>
  )
}
