import { type Accessor, createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { explainText } from '#locales/explain'
import type { CategoryId, PlayerId, Round } from '../../core/model'
import { type Voice, voiceOf } from '../../core/systems/explaining/voice'
import { useTournament } from '../api'
import { useLanguage, useText } from '../ui'

export function useVoice(): Accessor<Voice> {
  const live = useTournament()
  const language = useLanguage()
  const players = createMemo(() => live.tournament().players)
  const voice = createMemo(() => voiceOf({ players: players() }, language()))
  return voice
}

/** The number on the sheet of a board that the system made; undefined once it was changed by hand. */
export type BoardNumbers = (pair: readonly PlayerId[]) => number | undefined

export function createBoardNumbers(round: Accessor<Round>): BoardNumbers {
  const numbers = createMemo(
    () => new Map(round().boards.map(({ white, black, number }) => [`${white},${black}`, number])),
  )
  return (pair) => numbers().get(pair.join())
}

export function CategoryHeading(props: { category: CategoryId | null }): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
  const name = (): string | undefined =>
    live.tournament().settings.categories.find(({ id }) => id === props.category)?.name
  return (
    <Show when={props.category !== null || live.tournament().settings.pairByCategory}>
      <h2 class="category">{name() ?? t().noCategory}</h2>
    </Show>
  )
}

interface LazyFoldProps {
  summary: JSX.Element
  class?: string
  onOpen?: () => void
  children: JSX.Element
}

/** A fold whose content costs nothing until it is opened. */
export function LazyFold(props: LazyFoldProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false)
  function toggled(open: boolean): void {
    setOpen(open)
    if (open) props.onOpen?.()
  }
  return (
    <details class={`fold ${props.class ?? ''}`} onToggle={(event) => toggled(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      <Show when={isOpen()}>
        <div class="stack tight">{props.children}</div>
      </Show>
    </details>
  )
}

interface FewProps<Item> {
  each: readonly Item[]
  shown: number
  children: (item: Item) => JSX.Element
}

/** The first few, with the rest folded under "N more". */
export function Few<Item>(props: FewProps<Item>): JSX.Element {
  const t = useText(explainText)
  return (
    <>
      <For each={props.each.slice(0, props.shown)}>{(item) => props.children(item)}</For>
      <Show when={props.each.length > props.shown}>
        <LazyFold summary={t().more({ count: props.each.length - props.shown })}>
          <For each={props.each.slice(props.shown)}>{(item) => props.children(item)}</For>
        </LazyFold>
      </Show>
    </>
  )
}
