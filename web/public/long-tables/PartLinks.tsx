import { For, type JSX, type ParentProps, Show } from 'solid-js'
import { useVisit } from '../visit'
import { dotted } from '../wording'
import { addressOfPart } from './address'
import { type Part, type Parted, rowNumbers, type SpanName } from './cut'
import { inFull, nameOfPart } from './names'

interface PartLinksProps {
  of: Parted
  /** In a frame on another site. The links stay in the frame, and keep the language, which has no cookie there. */
  embedded?: boolean
}

const MOST_LINKS = 30

/** Of very many parts, those nearby and some at even steps, so that any is two taps away. */
function linked(count: number, current: number): number[] {
  const step = count > MOST_LINKS ? Math.ceil(Math.sqrt(count)) : 1
  return rowNumbers({ from: 0, to: count }).filter(
    (index) => index % step === 0 || index === count - 1 || Math.abs(index - current) <= step / 2,
  )
}

const whoIsIn = (part: Part): string =>
  [
    ...new Set([...part].flatMap(([table, span]) => rowNumbers(span).flatMap((row) => table.whoIsIn?.(row) ?? []))),
  ].join(' ')

interface PartLinkProps extends PartLinksProps {
  index: number
}

function useAddress(): (props: PartLinkProps) => string {
  const { url, language } = useVisit()
  return ({ index, of, embedded }) => `?${addressOfPart(url, index, of.size)}${embedded ? `&lang=${language}` : ''}`
}

const nameAt = ({ parts }: Parted, index: number): SpanName => nameOfPart(parts[index] ?? new Map())

/** "Rows 1–200" is followed by "201–400". */
function shortName(parted: Parted, index: number): string {
  const name = nameAt(parted, index)
  return (nameAt(parted, index - 1).subject === name.subject && name.range) || inFull(name)
}

function PartChoice(props: PartLinkProps): JSX.Element {
  const addressOf = useAddress()
  const part = (): Part | undefined => props.of.parts[props.index]
  return (
    <a
      href={addressOf(props)}
      target={props.embedded ? '_self' : undefined}
      aria-label={inFull(nameAt(props.of, props.index))}
      aria-current={part() === props.of.part ? 'page' : undefined}
      data-player={whoIsIn(part() ?? new Map()) || undefined}
    >
      {shortName(props.of, props.index)}
    </a>
  )
}

function Neighbour(props: PartLinkProps & { rel: 'prev' | 'next' }): JSX.Element {
  const addressOf = useAddress()
  return (
    <Show when={props.of.parts[props.index]}>
      <a
        class="button screen-only"
        rel={props.rel}
        href={addressOf(props)}
        target={props.embedded ? '_self' : undefined}
      >
        <span>
          {nameAt(props.of, props.index).subject} <span class="part-range">{nameAt(props.of, props.index).range}</span>
        </span>
      </a>
    </Show>
  )
}

/** Around the part in view: links to all parts above it, and to its neighbours below. Nothing if there is but one. */
export function PartLinks(props: ParentProps<PartLinksProps>): JSX.Element {
  const { text } = useVisit()
  const count = (): number => props.of.parts.length
  const current = (): number => props.of.parts.indexOf(props.of.part)
  const position = (): string => text.parts.position({ part: current() + 1, count: count() })
  return (
    <Show when={count() > 1} fallback={props.children}>
      <nav class="pills part-links screen-only" aria-label={text.parts.all}>
        <For each={linked(count(), current())}>
          {(index) => <PartChoice of={props.of} embedded={props.embedded} index={index} />}
        </For>
      </nav>
      <p class="part-caption">{dotted(position(), inFull(nameAt(props.of, current())))}</p>
      {props.children}
      <nav class="part-turner" aria-label={text.parts.nearby}>
        <Neighbour of={props.of} embedded={props.embedded} index={current() - 1} rel="prev" />
        <Neighbour of={props.of} embedded={props.embedded} index={current() + 1} rel="next" />
        <p class="muted small">{position()}</p>
      </nav>
    </Show>
  )
}
