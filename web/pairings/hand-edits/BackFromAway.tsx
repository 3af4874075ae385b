import { For, type JSX } from 'solid-js'
import type { EditedRound } from '../../../core/tournament/edit-session'
import { Notice, useText } from '../../ui'
import { text } from './text'

export function BackFromAway(props: Pick<EditedRound, 'back'>): JSX.Element {
  const t = useText(text)
  return <For each={props.back}>{({ name }) => <Notice>{t().backFromAway(name)}</Notice>}</For>
}
