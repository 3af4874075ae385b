import { createSignal, type JSX } from 'solid-js'
import { filesText } from '#locales/files'
import { readTableFile, readTableText, type TableChoices } from '../../../core/formats/table-file'
import { TextArea, useText } from '../../ui'
import { FilePicker } from '../../ui/FilePicker'
import { bytesOf } from '../choices/bytes'
import { TableFileChoices } from '../choices/TableFileChoices'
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
    await open({}, { name: file.name, bytes: await bytesOf(file) })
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
      <TableFileChoices file={props.list.file()} onChange={open} />
    </>
  )
}
