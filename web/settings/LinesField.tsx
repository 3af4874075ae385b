import { dequal } from 'dequal'
import type { JSX } from 'solid-js'
import { TextArea } from '../ui'

interface LinesFieldProps {
  label: string
  hint: string
  value: readonly string[]
  onChange: (lines: string[]) => void
}

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

/** A list, typed one item to a line. */
export function LinesField(props: LinesFieldProps): JSX.Element {
  let typed = ''
  return (
    <TextArea
      label={props.label}
      hint={props.hint}
      rows={3}
      value={dequal(linesOf(typed), props.value) ? typed : props.value.join('\n')}
      onChange={(text) => {
        typed = text
        props.onChange(linesOf(text))
      }}
    />
  )
}
