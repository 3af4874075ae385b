import { createEffect, For, type JSX, Show } from 'solid-js'
import { informationText } from '#locales/information'
import { settingsText } from '#locales/settings'
import type { EventDetails, Information } from '../../core/model'
import { INFORMATION_LENGTHS } from '../../core/model/limits'
import { TextArea, TextField, useText } from '../ui'
import { LinesField } from './LinesField'

/** The fields for what the sections of a festival have in common. They know no tournament. */

interface FactProps<Facts> {
  value: Facts
  onChange: (changes: Partial<Facts>) => void
}

const DETAIL_LENGTHS = { city: 80, federation: 3, chiefArbiter: 100, timeControl: 120, timeControlCode: 80 }

export function DetailField(
  props: FactProps<EventDetails> & { name: Exclude<keyof EventDetails, 'fideRated'>; placeholder?: string },
): JSX.Element {
  const t = useText(settingsText)
  return (
    <Show
      when={props.name !== 'deputyArbiters' && props.name}
      fallback={
        <LinesField
          label={t().event.deputyArbiters}
          hint={t().onePerLine}
          value={props.value.deputyArbiters}
          onChange={(deputyArbiters) => props.onChange({ deputyArbiters })}
        />
      }
    >
      {(name) => (
        <TextField
          label={t().event[name()]}
          maxLength={DETAIL_LENGTHS[name()]}
          placeholder={props.placeholder}
          value={props.value[name()]}
          onChange={(text) => props.onChange({ [name()]: text })}
        />
      )}
    </Show>
  )
}

const ROWS: Record<keyof Information, number> = {
  description: 4,
  venue: 1,
  room: 1,
  address: 2,
  fee: 2,
  prizes: 2,
  entry: 2,
  regulations: 6,
  organiser: 1,
  contact: 2,
}

/** It has no `maxLength`, with which a browser would cut the end off pasted regulations without a word. */
function InformationField(props: FactProps<Information> & { name: keyof Information }): JSX.Element {
  const t = useText(informationText)

  function error(): string {
    const [length, most] = [props.value[props.name].trim().length, INFORMATION_LENGTHS[props.name]]
    return length > most ? t().tooLong({ length, most }) : ''
  }

  const field = {
    get label() {
      return t().fields[props.name]
    },
    get value() {
      return props.value[props.name]
    },
    get error() {
      return error()
    },
    onChange: (text: string) => props.onChange({ [props.name]: text }),
    ref: (control: HTMLInputElement | HTMLTextAreaElement) => createEffect(() => control.setCustomValidity(error())),
  }
  return (
    <Show when={ROWS[props.name] > 1} fallback={<TextField {...field} />}>
      <TextArea {...field} rows={ROWS[props.name]} />
    </Show>
  )
}

export function InformationFields(props: FactProps<Information>): JSX.Element {
  const t = useText(informationText)
  return (
    <>
      <p class="field-hint">{t().isPublic}</p>
      <For each={Object.keys(ROWS) as (keyof Information)[]}>
        {(name) => <InformationField {...props} name={name} />}
      </For>
    </>
  )
}
