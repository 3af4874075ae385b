import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import type { FileRefusal } from '../../core/facts/files'
import { type ListedResult, readResults, sheetOfRound } from '../../core/formats/results'
import {
  type ReadTable,
  readTableFile,
  readTableText,
  type TableChoices,
  type TableFile,
} from '../../core/formats/table-file'
import { formatResult } from '../../core/model'
import { describeFileRefusal } from '../../core/text/files'
import { nameOf } from '../../core/tournament/update'
import type { Desk } from '../pairings/desk/extension'
import { Badge, FormDialog, Notice, type SendOptions, TextArea, toast, useCommand, useLanguage, useText } from '../ui'
import { FilePicker } from '../ui/FilePicker'
import { bytesOf } from './choices/bytes'
import { TableFileChoices } from './choices/TableFileChoices'
import './styles/parts.css'

interface Picked {
  readonly name: string
  readonly bytes: Uint8Array
  readonly read: ReadTable
}

const changesResult = ({ board, result }: ListedResult): boolean => board.result !== null && board.result !== result

export default function ImportResultsDialog(props: { desk: Desk; onClose: () => void }): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  const send = useCommand()
  const [pasted, setPasted] = createSignal('')
  const [picked, setPicked] = createSignal<Picked>()

  const source = createMemo(() => picked()?.read ?? (pasted().trim() ? readTableText(pasted()) : undefined))
  const file = (): TableFile | undefined => {
    const outcome = source()
    return outcome?.ok ? outcome.value : undefined
  }
  const read = createMemo((): { results: ListedResult[]; faults: FileRefusal[] } => {
    const [table, { round, tournament }] = [source(), props.desk]
    if (!round || !table) return { results: [], faults: [] }
    if (!table.ok) return { results: [], faults: [table.error] }
    const outcome = readResults(table.value, round, tournament.players)
    return outcome.ok ? { results: outcome.value, faults: [] } : { results: [], faults: outcome.error }
  })

  function paste(text: string): void {
    setPasted(text)
    setPicked()
  }

  async function pick(chosen: File): Promise<void> {
    const bytes = await bytesOf(chosen)
    const first = await readTableFile(bytes)
    const sheet = first.ok && sheetOfRound(first.value.sheets ?? [], props.desk.number)
    setPicked({ name: chosen.name, bytes, read: sheet ? await readTableFile(bytes, { sheet }) : first })
    setPasted('')
  }

  async function readAgain(choices: TableChoices): Promise<void> {
    const old = picked()
    if (old) setPicked({ ...old, read: await readTableFile(old.bytes, choices) })
  }

  async function save(options: SendOptions): Promise<{ ok: boolean }> {
    const results = read().results.map(({ board, ...report }) => ({
      ...report,
      board: board.number,
      expect: { white: board.white, black: board.black, result: board.result },
    }))
    const sent = await send({ type: 'set-results', round: props.desk.number, results }, options)
    if (sent.ok) toast(t().results.saved({ count: results.length }))
    return sent
  }

  return (
    <FormDialog
      title={t().results.title({ round: props.desk.number })}
      description={t().results.help}
      size="wide"
      action={t().results.save({ count: read().results.length })}
      incomplete={read().results.length === 0}
      onSubmit={save}
      onClose={props.onClose}
    >
      <div class="file-sources">
        <TextArea label={t().results.paste} placeholder={'1,1-0\n2,1/2-1/2\n3,+/-'} value={pasted()} onChange={paste} />
        <FilePicker label={t().results.file} chosen={picked()?.name} onPick={pick} />
      </div>
      <TableFileChoices file={file()} onChange={readAgain} />
      <Show when={file()?.hiddenRows?.length}>
        {(count) => <p class="muted small">{t().results.hiddenRows({ count: count() })}</p>}
      </Show>
      <Show when={read().faults.length > 0}>
        <Notice tone="danger" title={t().results.refused}>
          <ul class="file-findings" tabindex="0">
            <For each={read().faults}>{(fault) => <li>{describeFileRefusal(fault, language())}</li>}</For>
          </ul>
        </Notice>
      </Show>
      <Show when={read().results.some(changesResult)}>
        <Notice tone="warning">{t().results.replaces({ count: read().results.filter(changesResult).length })}</Notice>
      </Show>
      <Show when={read().results.length > 0}>
        <div class="table-frame">
          <table class="table">
            <thead>
              <tr>
                <th class="numeric slim">{t().results.board}</th>
                <th>{t().results.white}</th>
                <th class="centred">{t().results.result}</th>
                <th>{t().results.black}</th>
              </tr>
            </thead>
            <tbody>
              <For each={read().results}>
                {(listed) => (
                  <tr>
                    <td class="numeric slim">{listed.board.number}</td>
                    <td class="names">{nameOf(props.desk.tournament, listed.board.white)}</td>
                    <td class="centred">
                      <strong>{listed.result ? formatResult(listed.result) : t().results.postponed}</strong>{' '}
                      <Show when={changesResult(listed) && listed.board.result}>
                        {(old) => <Badge tone="warning">{t().results.was({ result: formatResult(old()) })}</Badge>}
                      </Show>
                    </td>
                    <td class="names">{nameOf(props.desk.tournament, listed.board.black)}</td>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </div>
      </Show>
    </FormDialog>
  )
}
