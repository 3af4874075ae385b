import './file-picker.css'
import Upload from 'lucide-solid/icons/upload'
import { createSignal, type JSX, onCleanup, onMount } from 'solid-js'
import { uiText } from '#locales/ui'
import { useText } from './language'

interface FilePickerProps {
  /** What kind of file is wanted. */
  label: string
  /** The name of the file that was picked. */
  chosen?: string
  onPick: (file: File) => void
  /** A file may be dropped anywhere on the page. A browser would otherwise leave the page to show one that misses the box. */
  wholePage?: boolean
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
  function onDrag(event: DragEvent): void {
    if (!props.wholePage || !event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setOver(event.type === 'dragover')
    const [file] = event.type === 'drop' ? event.dataTransfer.files : []
    if (file) props.onPick(file)
  }
  onMount(() => {
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag)
      onCleanup(() => window.removeEventListener(type, onDrag))
    }
  })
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
