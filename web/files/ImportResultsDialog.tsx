import './styles/parts.css'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import type { FileRefusal } from '../../core/facts/files'
import { decodeText } from '../../core/formats/decode'
import { type ListedResult, readResults } from '../../core/formats/results'
import { formatResult } from '../../core/model'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { describeFileRefusal } from '../../core/text/files'
import { nameOf } from '../../core/tournament/update'
import type { Desk } from '../pairings/desk/extension'
import { Badge, FormDialog, Notice, type SendOptions, TextArea, toast, useCommand, useLanguage, useText } from '../ui'
import { FilePicker } from '../ui/FilePicker'

const changesResult = ({ board, result }: ListedResult): boolean => board.result !== null && board.result !== result

export default function ImportResultsDialog(props: { desk: Desk; onClose: () => void }): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  const send = useCommand()
  const [source, setSource] = createSignal<{ text: string; fileName?: string; isTooLarge?: boolean }>({ text: '' })

  const read = createMemo((): { results: ListedResult[]; faults: FileRefusal[] } => {
    const { text, fileName, isTooLarge } = source()
    const { round } = props.desk
    if (isTooLarge) return { results: [], faults: [{ code: 'file-too-large', max: MAX_UPLOAD_BYTES }] }
    if (!round || (text.trim() === '' && !fileName)) return { results: [], faults: [] }
    const outcome = readResults(text, round)
    return outcome.ok ? { results: outcome.value, faults: [] } : { results: [], faults: outcome.error }
  })

  async function pick(file: File): Promise<void> {
    const isTooLarge = file.size > MAX_UPLOAD_BYTES
    const text = isTooLarge ? '' : (await decodeText(new Uint8Array(await file.arrayBuffer()))).text
    setSource({ text, fileName: file.name, isTooLarge })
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
        <TextArea
          label={t().results.paste}
          placeholder={'1,1-0\n2,1/2-1/2\n3,+/-'}
          value={source().fileName ? '' : source().text}
          onChange={(text) => setSource({ text })}
        />
        <FilePicker label={t().results.file} chosen={source().fileName} onPick={pick} />
      </div>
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
