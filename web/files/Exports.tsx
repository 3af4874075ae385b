import { createSignal, For, type JSX, onMount, Show } from 'solid-js'
import { type FilesText, filesText } from '#locales/files'
import { useTournament } from '../api'
import { download, prepareDownloads } from '../downloads/download'
import type { Wanted } from '../downloads/make'
import { downloadBackup } from '../downloads/save'
import { Button, useText } from '../ui'
import { PgnDialog } from './PgnDialog'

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
          <Download wanted={{ format: 'trf16' }} label="TRF16" />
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
