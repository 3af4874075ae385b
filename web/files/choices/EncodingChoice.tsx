import { createMemo, type JSX } from 'solid-js'
import { encodingsText } from '#locales/encodings'
import { ENCODINGS, type Encoding } from '../../../core/formats/decode'
import { Notice, SelectField, useText } from '../../ui'

interface EncodingChoiceProps {
  /** The one that the file was read with. */
  encoding: string
  /** What was read, of which a few words with accents are shown. */
  text: string
  onChange: (encoding: Encoding) => void
}

const MOST_EXAMPLES = 10

/** Each word adds a letter, since code pages share most: é says nothing about whether ñ has become ń. */
function examplesIn(text: string): string[] {
  const firstWith = new Map<string, string>()
  for (const word of text.split(/[\t\r\n ,;|"]+/)) {
    for (const letter of word.match(/[^ -~]/g) ?? []) if (!firstWith.has(letter)) firstWith.set(letter, word)
  }
  return [...new Set(firstWith.values())].slice(0, MOST_EXAMPLES).map((word) => word.slice(0, 30))
}

/** Names a guessed code page, and offers the others. */
export function EncodingChoice(props: EncodingChoiceProps): JSX.Element {
  const t = useText(encodingsText)
  const examples = createMemo(() => examplesIn(props.text))
  return (
    <Notice
      tone="warning"
      actions={
        <SelectField
          label={t().label}
          hideLabel
          value={props.encoding as Encoding}
          onChange={props.onChange}
          options={ENCODINGS.map((value) => ({ value, label: t().names[value] }))}
        />
      }
    >
      {t().check} <strong>{examples().join(', ')}</strong>
    </Notice>
  )
}
