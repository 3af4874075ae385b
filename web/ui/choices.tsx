import ChevronDown from 'lucide-solid/icons/chevron-down'
import { createUniqueId, Index, type JSX, Show, splitProps } from 'solid-js'
import { FIELD_PROPS, type FieldProps, FormField } from './fields'

export interface Option<Value> {
  value: Value
  label: string
  /** Shown by radio buttons only. */
  hint?: string
  disabled?: boolean
}

interface ChoiceProps<Value> {
  value: Value
  options: readonly Option<Value>[]
  onChange: (value: Value) => void
  disabled?: boolean
}

/** The options for a list of values, labelled from a catalogue. */
export const optionsOf = <Value extends string>(
  values: readonly Value[],
  labels: Record<Value, string>,
): Option<Value>[] => values.map((value) => ({ value, label: labels[value] }))

/** A browser cuts off a long choice. So the choice is written over the control, where it can wrap. */
export function SelectField<Value extends string | number | null>(props: FieldProps & ChoiceProps<Value>): JSX.Element {
  const [field] = splitProps(props, FIELD_PROPS)
  const chosen = (): Option<Value> | undefined =>
    props.options.find(({ value }) => value === props.value) ?? props.options[0]
  function choose(index: number): void {
    const option = props.options[index]
    if (option) props.onChange(option.value)
  }
  return (
    <FormField {...field}>
      {(control) => (
        <div class="select">
          <select {...control} disabled={props.disabled} onChange={(event) => choose(event.target.selectedIndex)}>
            <Index each={props.options}>
              {(option) => (
                <option
                  value={option().value ?? ''}
                  selected={option().value === props.value}
                  disabled={option().disabled}
                >
                  {option().label}
                </option>
              )}
            </Index>
          </select>
          <span aria-hidden="true">{chosen()?.label}</span>
          <ChevronDown size={16} />
        </div>
      )}
    </FormField>
  )
}

interface TickProps {
  label: JSX.Element
  hint?: string
  checked: boolean
  disabled?: boolean
  onChange: (checked: boolean) => void
}

function Tick(props: TickProps & { type: 'checkbox' | 'radio'; name?: string }): JSX.Element {
  const id = createUniqueId()
  return (
    <div class="tick">
      <input
        id={id}
        type={props.type}
        name={props.name}
        checked={props.checked}
        disabled={props.disabled}
        aria-describedby={props.hint ? `${id}-hint` : undefined}
        onChange={(event) => props.onChange(event.target.checked)}
      />
      <label for={id}>{props.label}</label>
      <Show when={props.hint}>
        <p id={`${id}-hint`} class="field-hint">
          {props.hint}
        </p>
      </Show>
    </div>
  )
}

export function Checkbox(props: TickProps): JSX.Element {
  return <Tick type="checkbox" {...props} />
}

export function RadioGroup<Value>(props: { label: string } & ChoiceProps<Value>): JSX.Element {
  const name = createUniqueId()
  return (
    <fieldset disabled={props.disabled}>
      <legend class="field-label">{props.label}</legend>
      <div class="stack tight">
        <Index each={props.options}>
          {(option) => (
            <Tick
              type="radio"
              name={name}
              label={option().label}
              hint={option().hint}
              disabled={option().disabled}
              checked={option().value === props.value}
              onChange={() => props.onChange(option().value)}
            />
          )}
        </Index>
      </div>
    </fieldset>
  )
}
