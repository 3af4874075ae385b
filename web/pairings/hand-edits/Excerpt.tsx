import { For, type JSX, Show } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import { termsText } from '#locales/terms'
import type { NamedExcerpt, NamedPairs } from '../../../core/facts/details'
import { formatResult } from '../../../core/model'
import { useText } from '../../ui'

function Side(props: { colour: 'white' | 'black'; name: string }): JSX.Element {
  const t = useText(handEditsText)
  return (
    <span class="drawn-side" classList={{ muted: !props.name }}>
      <span class="side" data-colour={props.colour} role="img" aria-label={t().colours[props.colour]} />
      {props.name || t().vacantSeat}
    </span>
  )
}

function Drawing(props: { title: string; empty: string | false; children: JSX.Element }): JSX.Element {
  return (
    <section class="drawing stack tight" aria-label={props.title}>
      <h3>{props.title}</h3>
      <Show when={props.empty} fallback={<ul>{props.children}</ul>}>
        <p class="muted">{props.empty}</p>
      </Show>
    </section>
  )
}

/** A few boards and byes, drawn as they stand in the hall. */
export function ExcerptDrawing(props: { title: string; excerpt: NamedExcerpt }): JSX.Element {
  const t = useText(handEditsText)
  const words = useText(termsText)
  const isEmpty = (): boolean => props.excerpt.boards.length + props.excerpt.byes.length === 0
  return (
    <Drawing title={props.title} empty={isEmpty() && t().noBoard}>
      <For each={props.excerpt.boards}>
        {(board) => (
          <li>
            <span class="drawn-label">
              {t().board({ board: board.number })}
              <Show when={board.result}>{(result) => <strong> {formatResult(result())}</strong>}</Show>
            </span>
            <Side colour="white" name={board.white} />
            <Side colour="black" name={board.black} />
          </li>
        )}
      </For>
      <For each={props.excerpt.byes}>
        {(bye) => (
          <li>
            <span class="drawn-label">{words().byes[bye.kind]}</span>
            {bye.name}
          </li>
        )}
      </For>
    </Drawing>
  )
}

/** Null stands for a round with no legal pairing. */
export function PairsDrawing(props: { title: string; pairs: NamedPairs | null }): JSX.Element {
  const t = useText(handEditsText)
  const empty = (): string | false => {
    if (!props.pairs) return t().noLegalPairing
    return props.pairs.pairs.length + props.pairs.byes.length === 0 && t().noBoard
  }
  return (
    <Drawing title={props.title} empty={empty()}>
      <For each={props.pairs?.pairs}>
        {([white, black]) => (
          <li>
            <Side colour="white" name={white} />
            <Side colour="black" name={black} />
          </li>
        )}
      </For>
      <For each={props.pairs?.byes}>
        {(name) => (
          <li>
            <span class="drawn-label">{t().bye}</span>
            {name}
          </li>
        )}
      </For>
    </Drawing>
  )
}
