import './links.css'
import Copy from 'lucide-solid/icons/copy'
import type { JSX } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { FormField, IconButton, toast, useText } from '../../ui'

export function CopyField(props: { label: string; value: string }): JSX.Element {
  const t = useText(sharingText)
  let input: HTMLInputElement | undefined

  async function copy(): Promise<void> {
    input?.select()
    try {
      await navigator.clipboard.writeText(props.value)
      toast(t().copied)
    } catch {
      // Over plain HTTP, as on a hall's network, a page may not write to the clipboard.
      input?.focus()
      toast(t().copyYourself, { tone: 'info' })
    }
  }

  return (
    <FormField label={props.label}>
      {(control) => (
        <div class="copy-field">
          <input {...control} ref={input} readOnly value={props.value} onFocus={() => input?.select()} />
          <IconButton icon={Copy} label={`${t().copy}: ${props.label}`} onClick={copy} />
        </div>
      )}
    </FormField>
  )
}
