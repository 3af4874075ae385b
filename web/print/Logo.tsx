import { type JSX, Show } from 'solid-js'
import type { Job } from './job'

export function Logo(props: { job: Job }): JSX.Element {
  return (
    <Show when={props.job.tournament.logo}>
      {(logo) => <img class="paper-logo" src={logo()} alt={props.job.text.logo} />}
    </Show>
  )
}
