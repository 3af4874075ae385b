import Search from 'lucide-solid/icons/search'
import { createUniqueId, type JSX, Show, splitProps } from 'solid-js'

export interface FieldProps {
  label: string
  /** Leaves the label to screen readers, as in a table cell. */
  hideLabel?: boolean
  hint?: string
  error?: string
  class?: string
}

export const FIELD_PROPS = ['label', 'hideLabel', 'hint', 'error', 'class'] as const

interface ControlProps {
  id: string
  class: string
  'aria-describedby': string | undefined
  'aria-invalid': true | undefined
}

/** A label, a hint and an error around any control, which spreads the attributes that it is handed. */
export function FormField(props: FieldProps & { children: (control: ControlProps) => JSX.Element }): JSX.Element {
  const id = createUniqueId()
  const control: ControlProps = {
    id,
    class: 'input',
    get 'aria-describedby'() {
      return props.error || props.hint ? `${id}-note` : undefined
    },
    get 'aria-invalid'() {
      return props.error ? true : undefined
    },
  }
  return (
    <div class={`field ${props.class ?? ''}`}>
      <label for={id} class={props.hideLabel ? 'visually-hidden' : 'field-label'}>
        {props.label}
      </label>
      {props.children(control)}
      <Show when={props.error || props.hint}>
        <p id={`${id}-note`} class={props.error ? 'field-error' : 'field-hint'}>
          {props.error || props.hint}
        </p>
      </Show>
    </div>
  )
}

/** `onChange` hears every keystroke, and gets the value rather than the event. */
export type Bound<Value, Attributes> = FieldProps &
  Omit<Attributes, 'value' | 'onChange' | 'children'> & { value: Value; onChange: (value: Value) => void }

export type InputAttributes = JSX.InputHTMLAttributes<HTMLInputElement>

export function TextField(props: Bound<string, InputAttributes>): JSX.Element {
  const [field, own, rest] = splitProps(props, FIELD_PROPS, ['onChange'])
  return (
    <FormField {...field}>
      {(control) => (
        <input autocomplete="off" {...control} {...rest} onInput={(event) => own.onChange(event.target.value)} />
      )}
    </FormField>
  )
}

export function TextArea(props: Bound<string, JSX.TextareaHTMLAttributes<HTMLTextAreaElement>>): JSX.Element {
  const [field, own, rest] = splitProps(props, FIELD_PROPS, ['onChange'])
  return (
    <FormField {...field}>
      {(control) => <textarea rows={4} {...control} {...rest} onInput={(event) => own.onChange(event.target.value)} />}
    </FormField>
  )
}

/** Null while empty. The browser does not submit a form that breaks `min`, `max`, `step` or `required`. */
export function NumberField(props: Bound<number | null, InputAttributes>): JSX.Element {
  const [own, rest] = splitProps(props, ['value', 'onChange'])
  let typed = ''
  const read = (text: string): number | null => (text === '' ? null : Number(text))
  return (
    <TextField
      type="number"
      {...rest}
      value={read(typed) === own.value ? typed : String(own.value ?? '')}
      onChange={(text) => {
        typed = text
        own.onChange(read(text))
      }}
    />
  )
}

export function SearchField(props: { label: string; value: string; onChange: (value: string) => void }): JSX.Element {
  return (
    <div class="search">
      <Search size={16} />
      <input
        type="search"
        class="input"
        aria-label={props.label}
        placeholder={props.label}
        value={props.value}
        onInput={(event) => props.onChange(event.target.value)}
      />
    </div>
  )
}
