import { createSignal, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { readTableFile, readTableText, type TableChoices } from '../../../core/formats/table-file'
import { MAX_UPLOAD_BYTES } from '../../../core/model/limits'
import { TextArea, useText } from '../../ui'
import { FilePicker } from '../../ui/FilePicker'
import { EncodingChoice } from '../choices/EncodingChoice'
import { SheetChoice } from '../choices/SheetChoice'
import type { ListState } from './list-state'
import '../styles/parts.css'

/** Where a list comes from: a paste, or a file with its sheet or code page. */
export function ListSource(props: { list: ListState }): JSX.Element {
  const t = useText(filesText)
  const [pasted, setPasted] = createSignal('')
  const [picked, setPicked] = createSignal<{ name: string; bytes: Uint8Array }>()
  const wording = (): { paste: string; example: string } => (props.list.asTeams ? t().teams : t().players)
  // A slow file must not replace what was given after it.
  let turn = 0

  function paste(text: string): void {
    const mine = ++turn
    setPasted(text)
    setPicked()
    // A browser may report an inserted text line by line, and reading a long list each time would freeze the page.
    const { take } = props.list
    setTimeout(() => mine === turn && take(text.trim() ? readTableText(text) : null))
  }

  async function open(choices: TableChoices, file = picked()): Promise<void> {
    if (!file) return
    const mine = ++turn
    const read = await readTableFile(file.bytes, choices)
    if (mine !== turn) return
    setPasted('')
    setPicked(file)
    props.list.take(read)
  }

  async function pick(file: File): Promise<void> {
    // One byte past the limit is enough to refuse the file.
    const bytes = new Uint8Array(await file.slice(0, MAX_UPLOAD_BYTES + 1).arrayBuffer())
    await open({}, { name: file.name, bytes })
  }

  return (
    <>
      <div class="file-sources">
        <TextArea
          label={wording().paste}
          placeholder={wording().example}
          value={pasted()}
          onChange={paste}
          wrap="off"
        />
        <FilePicker label={t().players.file} chosen={picked()?.name} onPick={pick} />
      </div>
      <Show when={props.list.file()?.sheet}>
        {(sheet) => (
          <SheetChoice
            sheet={sheet()}
            sheets={props.list.file()?.sheets ?? []}
            onChange={(name) => open({ sheet: name })}
          />
        )}
      </Show>
      <Show when={props.list.file()?.decoded}>
        {(decoded) => (
          <EncodingChoice
            encoding={decoded().encoding}
            text={decoded().text}
            onChange={(encoding) => open({ encoding })}
          />
        )}
      </Show>
    </>
  )
}
