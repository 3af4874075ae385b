import { createSignal, For, type JSX, Show } from 'solid-js'
import { type FilesText, filesText } from '#locales/files'
import { fileName } from '../../core/formats/file-name'
import { crosstableGrids, standingsGrids } from '../../core/formats/grids'
import type { ExportFormat } from '../../schema/routes/export'
import { useTournament } from '../api'
import { exportUrl } from '../api/downloads'
import { Button, LinkButton, useLanguage, useText } from '../ui'
import { PgnDialog } from './PgnDialog'
import { saveWorkbook } from './spreadsheets'

const TABLES = { standings: standingsGrids, crosstable: crosstableGrids }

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

export function Exports(): JSX.Element {
  const language = useLanguage()
  const live = useTournament()
  const [choosingGames, setChoosingGames] = createSignal(false)
  const Link = (props: { format: ExportFormat; label: string }): JSX.Element => (
    <LinkButton size="small" download="" href={exportUrl(live.id, props.format, { lang: language() })}>
      {props.label}
    </LinkButton>
  )
  function saveTable(table: keyof typeof TABLES): Promise<void> {
    const grids = TABLES[table](live.tournament(), { language: language() })
    return saveWorkbook(grids, fileName(live.tournament().settings.name, `${table}.xlsx`))
  }
  return (
    <div>
      <ul class="item-list">
        <For each={['standings', 'crosstable'] as const}>
          {(table) => (
            <Export item={table}>
              <Button size="small" onClick={() => saveTable(table)}>
                Excel
              </Button>
              <Link format={table} label="CSV" />
            </Export>
          )}
        </For>
        <Export item="pgn">
          <Button size="small" disabled={live.tournament().rounds.length === 0} onClick={() => setChoosingGames(true)}>
            PGN…
          </Button>
        </Export>
        <Export item="itdx">
          <Link format="itdx" label="ITDX" />
          <Link format="trf16" label="TRF16" />
        </Export>
        <Export item="copy">
          <Link format="copy" label="TRF" />
        </Export>
        <Export item="backup">
          <Link format="backup" label="JSON" />
        </Export>
      </ul>
      <Show when={choosingGames()}>
        <PgnDialog round={live.tournament().rounds.length} onClose={() => setChoosingGames(false)} />
      </Show>
    </div>
  )
}
