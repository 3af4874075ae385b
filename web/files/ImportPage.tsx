import { createSignal, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import type { FileRefusal } from '../../core/facts/files'
import type { Encoding } from '../../core/formats/decode'
import { readTournamentFile } from '../../core/formats/import/read'
import { decodeTrf } from '../../core/formats/trf/decode'
import { describeFileRefusal } from '../../core/text/files'
import { useTitle } from '../frame/title'
import { Loading, Notice, PageHeader, useLanguage, useText } from '../ui'
import { FilePicker } from '../ui/FilePicker'
import { bytesOf } from './choices/bytes'
import { ImportForm, type Read } from './ImportForm'
import './files.css'

export default function ImportPage(): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  const [chosen, setChosen] = createSignal<File>()
  const [state, setState] = createSignal<{ read?: Read; refusal?: FileRefusal }>({})
  useTitle(() => [t().importing.title])

  async function pick(file: File): Promise<void> {
    setChosen(file)
    setState({})
    // These same bytes are saved, even if the file changes.
    await read(file, await bytesOf(file))
  }

  async function read(file: File | undefined, bytes: Read['bytes'], encoding?: Encoding): Promise<void> {
    const read = await readTournamentFile(bytes, (text) => decodeTrf(text, encoding)).catch((error: unknown) => {
      // Part of the reader loads on demand, which fails without a connection. The file can then be picked again.
      setChosen()
      throw error
    })
    if (chosen() !== file) return
    setState(read.ok ? { read: { bytes, encoding, file: read.value } } : { refusal: read.error })
  }

  return (
    <div class="import-page stack">
      <PageHeader level={1} title={t().importing.title} subtitle={t().importing.help} />
      <FilePicker label={t().importing.file} chosen={chosen()?.name} onPick={pick} wholePage />
      <Show when={chosen() && !state().read && !state().refusal}>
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
    </div>
  )
}
