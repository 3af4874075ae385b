import { useNavigate } from '@solidjs/router'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { clubsText } from '#locales/clubs'
import { uiText } from '#locales/ui'
import type { Club } from '../../../schema/contracts/clubs'
import { request } from '../../api'
import { clubPath } from '../../public/links'
import { useHall } from '../../sharing/links/address'
import { CopyField } from '../../sharing/links/CopyField'
import { Button, confirm, showFailure, toast, useText } from '../../ui'
import { ClubFields } from './ClubFields'

export function ClubSettings(props: { club: Club; onChange: () => void }): JSX.Element {
  const t = useText(clubsText)
  const ui = useText(uiText)
  const navigate = useNavigate()
  const hall = useHall()
  const [details, setDetails] = createStore(untrack(() => ({ name: props.club.name, about: props.club.about })))
  const [busy, setBusy] = createSignal(false)

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    setBusy(true)
    const answer = await request('PUT', '/clubs/{id}', { params: { id: props.club.id }, body: { ...details } })
    setBusy(false)
    if (!answer.ok) return showFailure(answer.error)
    toast(t().saved)
    props.onChange()
  }

  async function remove(): Promise<void> {
    const { id, name } = props.club
    const question = {
      title: t().deleteTitle({ name }),
      body: t().deleteHelp,
      action: t().delete,
      typed: t().deleteWord,
    }
    if (!(await confirm({ ...question, danger: true }))) return
    const answer = await request('DELETE', '/clubs/{id}', { params: { id } })
    if (answer.ok) navigate('/')
    else showFailure(answer.error)
  }

  return (
    <div class="narrow-page stack">
      <form class="card stack" onSubmit={save}>
        <h2>{t().club}</h2>
        <ClubFields details={details} onChange={setDetails} />
        <div class="row">
          <Button type="submit" variant="primary" busy={busy()}>
            {ui().save}
          </Button>
        </div>
      </form>
      <section class="card stack">
        <h2>{t().publicPage}</h2>
        <p class="muted">{t().publicPageHelp}</p>
        <CopyField label={t().address} value={(hall.value()?.origin ?? location.origin) + clubPath(props.club.slug)} />
      </section>
      <Show when={props.club.role === 'owner'}>
        <section class="card stack">
          <h2>{t().deleteClub}</h2>
          <p class="muted">{t().deleteHelp}</p>
          <div class="row">
            <Button onClick={remove}>{t().deleteClub}…</Button>
          </div>
        </section>
      </Show>
    </div>
  )
}
