import { createSignal, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import type { FileRefusal } from '../../core/facts/files'
import { readFestivalBackup } from '../../core/formats/backup/festival'
import type { Encoding } from '../../core/formats/decode'
import { readTournamentFile } from '../../core/formats/import/read'
import { decodeTrf } from '../../core/formats/trf/decode'
import { describeFileRefusal } from '../../core/text/files'
import { useTitle } from '../frame/title'
import { Loading, Notice, PageHeader, useLanguage, useText } from '../ui'
import { FilePicker } from '../ui/FilePicker'
import { bytesOf } from './choices/bytes'
import { ImportFestivalForm, type ReadFestival } from './ImportFestivalForm'
import { ImportForm, type Read } from './ImportForm'
import './files.css'

/** One of these, once the file has been read. */
interface Content {
  readonly read?: Read
  readonly festival?: ReadFestival
  readonly refusal?: FileRefusal
}

async function contentOf(bytes: Read['bytes'], encoding: Encoding | undefined): Promise<Content> {
  const file = await readTournamentFile(bytes, (text) => decodeTrf(text, encoding))
  if (file.ok) return { read: { bytes, encoding, file: file.value } }
  if (file.error.code !== 'backup-of-festival') return { refusal: file.error }
  const festival = await readFestivalBackup(bytes)
  return festival.ok ? { festival: { ...festival.value, bytes } } : { refusal: festival.error }
}

export default function ImportPage(): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  const [chosen, setChosen] = createSignal<File>()
  const [state, setState] = createSignal<Content>({})
  useTitle(() => [t().importing.title])

  async function pick(file: File): Promise<void> {
    setChosen(file)
    setState({})
    // These same bytes are saved, even if the file changes.
    await read(file, await bytesOf(file))
  }

  async function read(file: File | undefined, bytes: Read['bytes'], encoding?: Encoding): Promise<void> {
    const read = await contentOf(bytes, encoding).catch((error: unknown) => {
      // Part of the reader loads on demand, which fails without a connection. The file can then be picked again.
      setChosen()
      throw error
    })
    if (chosen() === file) setState(read)
  }

  return (
    <div class="import-page stack">
      <PageHeader level={1} title={t().importing.title} subtitle={t().importing.help} />
      <FilePicker label={t().importing.file} chosen={chosen()?.name} onPick={pick} wholePage />
      <Show when={chosen() && Object.keys(state()).length === 0}>
        <Loading />
      </Show>
      <Show when={state().refusal}>
        {(refusal) => (
          <Notice tone="danger" title={t().importing.refused}>
            {describeFileRefusal(refusal(), language())}
          </Notice>
        )}
      </Show>
      <Show when={state().read}>
        {(shown) => <ImportForm read={shown()} onEncoding={(encoding) => read(chosen(), shown().bytes, encoding)} />}
      </Show>
      <Show when={state().festival} keyed>
        {(festival) => <ImportFestivalForm read={festival} />}
      </Show>
    </div>
  )
}
