import { type JSX, Show } from 'solid-js'
import { listsText } from '#locales/lists'
import { Notice, SelectField, useText } from '../../ui'

interface SheetChoiceProps {
  sheet: string
  sheets: readonly string[]
  onChange: (sheet: string) => void
}

/** Names the sheet of a workbook that was read, and offers the others. */
export function SheetChoice(props: SheetChoiceProps): JSX.Element {
  const t = useText(listsText)
  return (
    <Show when={props.sheets.length > 1} fallback={<p class="muted small">{t().onlySheet({ name: props.sheet })}</p>}>
      <Notice
        actions={
          <SelectField
            label={t().sheet}
            hideLabel
            value={props.sheet}
            onChange={props.onChange}
            options={props.sheets.map((value) => ({ value, label: value }))}
          />
        }
      >
        {t().oneOfSheets({ name: props.sheet, count: props.sheets.length })}
      </Notice>
    </Show>
  )
}
