import { For, type JSX } from 'solid-js'
import { filesText } from '#locales/files'
import type { SavedFestival } from '../../core/formats/backup/festival'
import { createKeys, request } from '../api'
import { festivalHomePath } from '../frame/paths'
import { useText } from '../ui'
import { Facts } from './ImportSummary'
import { SaveForm, type Saving } from './SaveForm'

export interface ReadFestival extends SavedFestival {
  readonly bytes: Uint8Array<ArrayBuffer>
}

export function ImportFestivalForm(props: { read: ReadFestival }): JSX.Element {
  const t = useText(filesText)
  const keyFor = createKeys()
  const save = (): Saving =>
    request('POST', '/festivals/import', { body: new Blob([props.read.bytes]), key: keyFor({}) })
  return (
    <>
      <SaveForm action={t().festival.save} onSave={save} pathOf={festivalHomePath}>
        <h2>{props.read.name}</h2>
        <p>{t().festival.copy}</p>
      </SaveForm>
      <For each={props.read.sections}>
        {({ tournament }) => (
          <section class="card stack">
            <Facts tournament={tournament} withSystem />
          </section>
        )}
      </For>
    </>
  )
}
