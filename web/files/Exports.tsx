import { createSignal, For, type JSX, onMount, Show } from 'solid-js'
import { type FilesText, filesText } from '#locales/files'
import { reportCheckText } from '#locales/report-check'
import { lossesIn } from '../../core/formats/trf/write/losses'
import { useTournament } from '../api'
import { download, prepareDownloads } from '../downloads/download'
import type { Wanted } from '../downloads/make'
import { downloadBackup } from '../downloads/save'
import { Button, confirm, useText } from '../ui'
import { PgnDialog } from './PgnDialog'
import { Losses } from './rating/Losses'

type Item = keyof FilesText['exports']

function Export(props: { item: Item; children: JSX.Element }): JSX.Element {
  const t = useText(filesText)
  return (
    <li>
      <div>
        {t().exports[props.item].name}
        <p class="muted small">{t().exports[props.item].help}</p>
      </div>
      {props.children}
    </li>
  )
}

function FileButton(props: { label: string; save: () => Promise<void> }): JSX.Element {
  const [busy, setBusy] = createSignal(false)
  async function save(): Promise<void> {
    setBusy(true)
    await props.save()
    setBusy(false)
  }
  return (
    <Button size="small" busy={busy()} onClick={save}>
      {props.label}
    </Button>
  )
}

/** Asks only if the file would lose something. */
function Trf16Button(): JSX.Element {
  const t = useText(reportCheckText)
  const live = useTournament()
  async function save(): Promise<void> {
    const tournament = live.tournament()
    const losses = lossesIn(tournament, 'trf16')
    const body = (): JSX.Element => (
      <>
        <Losses losses={losses} />
        <p class="muted small">{t().losses.instead}</p>
      </>
    )
    const question = { title: t().losses.title({ format: 'TRF16' }), body, action: t().losses.download }
    if (losses.length === 0 || (await confirm(question))) await download(tournament, { format: 'trf16' })
  }
  return <FileButton label="TRF16" save={save} />
}

export function Exports(): JSX.Element {
  const live = useTournament()
  const [choosingGames, setChoosingGames] = createSignal(false)
  const Download = (props: { wanted: Wanted; label: string }): JSX.Element => (
    <FileButton label={props.label} save={() => download(live.tournament(), props.wanted)} />
  )
  onMount(prepareDownloads)
  return (
    <div>
      <ul class="item-list">
        <For each={['standings', 'crosstable', 'players'] as const}>
          {(table) => (
            <Export item={table}>
              <Download wanted={{ format: 'excel', table }} label="Excel" />
              <Download wanted={{ format: table }} label="CSV" />
            </Export>
          )}
        </For>
        <Export item="pgn">
          <Button size="small" disabled={live.tournament().rounds.length === 0} onClick={() => setChoosingGames(true)}>
            PGN…
          </Button>
        </Export>
        <Export item="itdx">
          <Download wanted={{ format: 'itdx' }} label="ITDX" />
          <Trf16Button />
        </Export>
        <Export item="copy">
          <Download wanted={{ format: 'copy' }} label="TRF" />
        </Export>
        <Export item="backup">
          <FileButton label="JSON" save={() => downloadBackup(live.tournament())} />
        </Export>
      </ul>
      <Show when={choosingGames()}>
        <PgnDialog round={live.tournament().rounds.length} onClose={() => setChoosingGames(false)} />
      </Show>
    </div>
  )
}
