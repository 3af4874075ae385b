import './file-picker.css'
import Upload from 'lucide-solid/icons/upload'
import { createSignal, type JSX } from 'solid-js'
import { uiText } from '#locales/ui'
import { useText } from './language'

interface FilePickerProps {
  /** What kind of file is wanted. */
  label: string
  /** The name of the file that was picked. */
  chosen?: string
  onPick: (file: File) => void
}

/** The input itself covers the box, so the browser handles the click, the keyboard and the drop. */
export function FilePicker(props: FilePickerProps): JSX.Element {
  const t = useText(uiText)
  const [isOver, setOver] = createSignal(false)
  function picked(input: HTMLInputElement): void {
    const file = input.files?.[0]
    if (file) props.onPick(file)
    // So that the same file can be picked again after it was mended.
    input.value = ''
  }
  return (
    <label class="file-picker" data-over={isOver() ? '' : undefined}>
      <Upload size={20} />
      <span>
        <strong>{props.chosen ?? props.label}</strong>
        <span class="muted small">{props.chosen ? t().chooseAnother : t().chooseOrDrop}</span>
      </span>
      <input
        type="file"
        aria-label={props.label}
        onChange={(event) => picked(event.target)}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      />
    </label>
  )
}
