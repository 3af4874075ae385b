import { type JSX, type ParentProps, Show } from 'solid-js'
import { user } from '../account/sign-in/session'
import { reloadRoute, useOwnFestival, useTournament } from '../api'
import { FestivalProvider } from '../api/festival-provider'

const reload = async (): Promise<void> => reloadRoute('/festivals')

/** On a section's own page, gives its children `useFestival`. The other sections are followed only while it is mounted. */
export function WithSections(props: ParentProps): JSX.Element {
  const live = useTournament()
  const festival = useOwnFestival()
  return (
    <Show when={user() && festival()}>
      {(found) => (
        <FestivalProvider festival={found()} account={user()!} open={live} reload={reload}>
          {props.children}
        </FestivalProvider>
      )}
    </Show>
  )
}
