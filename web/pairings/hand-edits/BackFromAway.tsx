import { For, type JSX } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import type { EditedRound } from '../../../core/tournament/edit-session'
import { Notice, useText } from '../../ui'

export function BackFromAway(props: Pick<EditedRound, 'back'>): JSX.Element {
  const t = useText(handEditsText)
  return <For each={props.back}>{({ name }) => <Notice>{t().backFromAway({ name })}</Notice>}</For>
}
