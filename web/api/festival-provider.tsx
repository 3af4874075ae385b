import { createMemo, type JSX, mapArray, Show, untrack } from 'solid-js'
import type { Festival } from '../../schema/contracts/festival'
import type { Account } from '../outbox/outboxes'
import type { LiveTournament } from './context'
import { FestivalContext, type LiveFestival, type LiveSection, OwnFestivalContext } from './festival-context'
import { followTournament } from './following'

interface FestivalProviderProps {
  /** Mount the provider anew for another festival or account. */
  festival: Festival
  account: Account
  reload: () => Promise<void>
  /** A section that the page follows already. */
  open?: LiveTournament
  loading?: JSX.Element
  children: JSX.Element
}

/** Shows its children once each section has loaded or failed to, and keeps them all live. */
export function FestivalProvider(props: FestivalProviderProps): JSX.Element {
  const festival = createMemo(() => props.festival)

  const ids = (): string[] => festival().sections.map(({ id }) => id)
  const followed = mapArray(ids, (id) => {
    const { open, account } = untrack(() => ({ open: props.open, account: props.account }))
    const { live, error } =
      open?.id === id ? { live: () => open, error: () => undefined } : followTournament(id, account)
    const label = createMemo(() => festival().sections.find((each) => each.id === id)?.label ?? '')
    const section = createMemo((): LiveSection | undefined => {
      const loaded = live()
      return loaded && { ...loaded, label }
    })
    return { id, label, section, error }
  })
  const all = createMemo(followed)
  const sections = createMemo(() => all().flatMap(({ section }) => section() ?? []))
  const missing = createMemo(() =>
    all().flatMap(({ id, label, section, error }) => {
      const failure = !section() && error()
      return failure ? { id, label: label(), error: failure } : []
    }),
  )
  const live: LiveFestival = { id: untrack(festival).id, festival, sections, missing, reload: () => props.reload() }
  // A section that is added later does not take the page away while it loads.
  const hasLoaded = createMemo((had: boolean) => had || sections().length + missing().length === all().length, false)
  return (
    <Show when={hasLoaded()} fallback={props.loading}>
      <FestivalContext.Provider value={live}>
        <OwnFestivalContext.Provider value={festival}>{props.children}</OwnFestivalContext.Provider>
      </FestivalContext.Provider>
    </Show>
  )
}
