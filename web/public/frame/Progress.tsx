import type { JSX } from 'solid-js'
import { type Progressing, progressOf } from '../list-wording'
import { useSite } from '../visit'

export function Progress(props: { of: Progressing }): JSX.Element {
  const { language } = useSite()
  return (
    <span class="badge" data-tone={props.of.round !== 0 && !props.of.finished ? 'success' : 'neutral'}>
      {progressOf(props.of, language)}
    </span>
  )
}
