import './files.css'
import { useNavigate } from '@solidjs/router'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { uiText } from '#locales/ui'
import type { Encoding } from '../../core/formats/decode'
import { type ImportedFile, type ImportOptions, importFile, mayHaveLeft } from '../../core/formats/import'
import { MAX_ROUNDS, MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { hasFixedSchedule } from '../../core/systems/traits'
import { describeFileRefusal } from '../../core/text/files'
import { withSettings } from '../../core/tournament/update'
import { describeFailure } from '../../schema/problems'
import { createKeys, request } from '../api'
import { useTitle } from '../frame/title'
import { Button, LinkButton, Loading, Notice, NumberField, PageHeader, useLanguage, useText } from '../ui'
import { FilePicker } from '../ui/FilePicker'
import { EncodingChoice } from './EncodingChoice'
import { Doubts, Facts, PlayersRead } from './ImportSummary'
import { LeaverChoice } from './LeaverChoice'

interface Read {
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly encoding: Encoding | undefined
  readonly imported: ImportedFile
}

const namesIn = ({ players, teams, settings }: ImportedFile['tournament']): string =>
  [...players, ...teams, settings]
    .map(({ name }) => name)
    .join(' ')
    .concat(' ', settings.details.city)

function ImportForm(props: { read: Read; onEncoding: (encoding: Encoding) => void }): JSX.Element {
  const t = useText(filesText)
  const ui = useText(uiText)
  const navigate = useNavigate()
  const [roundCount, setRoundCount] = createSignal<number | null>()
  const [ticked, setTicked] = createSignal<readonly number[]>([])
  const [busy, setBusy] = createSignal(false)
  const [refusal, setRefusal] = createSignal('')
  const keyFor = createKeys()
  const tournament = (): ImportedFile['tournament'] => props.read.imported.tournament
  const isForeign = (): boolean => props.read.imported.format !== 'backup'
  const rounds = (): number => roundCount() ?? tournament().settings.roundCount
  const missing = createMemo(() =>
    isForeign() ? mayHaveLeft(withSettings(tournament(), { roundCount: rounds() })) : [],
  )
  const leavers = (): number[] => missing().flatMap(({ number }) => (ticked().includes(number) ? number : []))
  const encoding = (): string | undefined =>
    props.read.encoding ?? props.read.imported.warnings.find((warning) => warning.code === 'encoding-guessed')?.encoding

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    setBusy(true)
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
    const query = {
      roundCount: roundCount() ?? undefined,
      leavers: leavers().join() || undefined,
      encoding: props.read.encoding,
      timeZone,
    }
    const options = { body: new Blob([props.read.bytes]), query, key: keyFor(query) }
    const answer = await request('POST', '/tournaments/import', options)
    setBusy(false)
    if (answer.ok) navigate(`/tournaments/${answer.value.id}`)
    else setRefusal(answer.error.message ?? describeFailure(answer.error, useLanguage()()))
  }

  return (
    <form class="stack" onSubmit={save}>
      <section class="card stack">
        <Facts tournament={tournament()} />
        <Show when={encoding()}>
          {(shown) => <EncodingChoice encoding={shown()} text={namesIn(tournament())} onChange={props.onEncoding} />}
        </Show>
        <Doubts warnings={props.read.imported.warnings.filter(({ code }) => code !== 'encoding-guessed')} />
        <Show when={isForeign() && !hasFixedSchedule(tournament().settings)}>
          <div class="fields">
            <NumberField
              label={t().importing.roundCount}
              required
              min={Math.max(1, tournament().rounds.length)}
              max={MAX_ROUNDS}
              value={roundCount() === null ? null : rounds()}
              onChange={setRoundCount}
            />
          </div>
        </Show>
        <Show when={missing().length > 0}>
          <LeaverChoice tournament={tournament()} missing={missing()} chosen={leavers()} onChange={setTicked} />
        </Show>
        <Show when={refusal()}>
          <Notice tone="danger">{refusal()}</Notice>
        </Show>
        <div class="row">
          <Button type="submit" variant="primary" busy={busy()}>
            {t().importing.save}
          </Button>
          <LinkButton href="/">{ui().cancel}</LinkButton>
          <span class="muted small">{t().importing.nothingSaved}</span>
        </div>
      </section>
      <PlayersRead tournament={tournament()} />
    </form>
  )
}

export default function ImportPage(): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  const [chosen, setChosen] = createSignal<File>()
  const [state, setState] = createSignal<{ read?: Read; refusal?: Parameters<typeof describeFileRefusal>[0] }>({})
  useTitle(() => [t().importing.title])

  async function pick(file: File): Promise<void> {
    setChosen(file)
    setState({})
    // One byte past the limit is enough to be refused. These same bytes are saved, even if the file changes.
    const bytes = new Uint8Array(await file.slice(0, MAX_UPLOAD_BYTES + 1).arrayBuffer())
    await read(file, bytes)
  }

  async function read(file: File | undefined, bytes: Read['bytes'], encoding?: Encoding): Promise<void> {
    const options: ImportOptions = { now: new Date().toISOString(), language: language(), encoding }
    const read = await importFile(bytes, options).catch((error: unknown) => {
      // Part of the reader loads on demand, which fails without a connection. The file can then be picked again.
      setChosen()
      throw error
    })
    if (chosen() !== file) return
    setState(read.ok ? { read: { bytes, encoding, imported: read.value } } : { refusal: read.error })
  }

  return (
    <div class="import-page stack">
      <PageHeader level={1} title={t().importing.title} subtitle={t().importing.help} />
      <FilePicker label={t().importing.file} chosen={chosen()?.name} onPick={pick} />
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
      <Show when={state().read} keyed>
        {(shown) => <ImportForm read={shown} onEncoding={(encoding) => read(chosen(), shown.bytes, encoding)} />}
      </Show>
    </div>
  )
}
