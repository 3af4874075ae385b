import { type JSX, Show } from 'solid-js'
import type { TableChoices, TableFile } from '../../../core/formats/table-file'
import { EncodingChoice } from './EncodingChoice'
import { SheetChoice } from './SheetChoice'

/** A workbook's sheet, or a text's code page. */
export function TableFileChoices(props: {
  file: TableFile | undefined
  onChange: (choices: TableChoices) => void
}): JSX.Element {
  return (
    <>
      <Show when={props.file?.sheet}>
        {(read) => (
          <SheetChoice
            sheet={read()}
            sheets={props.file?.sheets ?? []}
            onChange={(sheet) => props.onChange({ sheet })}
          />
        )}
      </Show>
      <Show when={props.file?.decoded}>
        {(decoded) => (
          <EncodingChoice
            encoding={decoded().encoding}
            text={decoded().text}
            onChange={(encoding) => props.onChange({ encoding })}
          />
        )}
      </Show>
    </>
  )
}
