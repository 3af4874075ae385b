import { type JSX, Show } from 'solid-js'
import { explainText } from '#locales/explain'
import { Badge, useText } from '../ui'

/** A board that was changed by hand has no number. */
export function BoardLabel(props: { number: number | undefined }): JSX.Element {
  const t = useText(explainText)
  return (
    <Show when={props.number} fallback={<Badge tone="warning">{t().changedByHand}</Badge>}>
      {(number) => t().board({ board: number() })}
    </Show>
  )
}

/** The heading of the bye that the system gave. */
export function ByeLabel(props: { isKept: boolean }): JSX.Element {
  const t = useText(explainText)
  return (
    <>
      {t().bye} {!props.isKept && <BoardLabel number={undefined} />}
    </>
  )
}

export function Opponents(props: { white: string; black: string }): JSX.Element {
  return (
    <p class="pair">
      <span>
        <span class="side" data-colour="white" /> {props.white}
      </span>{' '}
      <span>
        <span class="side" data-colour="black" /> {props.black}
      </span>
    </p>
  )
}
