import { type Accessor, createContext, type JSX, type ParentProps, Show, useContext } from 'solid-js'
import type { Festival } from '../../schema/contracts/festival'
import type { ApiError } from '../../schema/problems'
import { type LiveTournament, TournamentContext } from './context'

export interface LiveSection extends LiveTournament {
  /** Its short name in the festival, such as "A". */
  readonly label: Accessor<string>
}

/** A section that cannot be shown, as when it is not on this device and there is no connection. */
interface MissingSection {
  readonly id: string
  readonly label: string
  readonly error: ApiError
}

export interface LiveFestival {
  readonly id: string
  readonly festival: Accessor<Festival>
  /** Those in which the user has a role, in the festival's order. Each keeps its identity. */
  readonly sections: Accessor<readonly LiveSection[]>
  readonly missing: Accessor<readonly MissingSection[]>
  /** Resolves once `festival()` shows a change to its name, sections or roles. */
  reload(): Promise<void>
}

export const FestivalContext = createContext<LiveFestival>()

/** For the pages below `/festivals/:id`. */
export function useFestival(): LiveFestival {
  const live = useContext(FestivalContext)
  if (!live) throw new Error('useFestival needs a FestivalProvider around it')
  return live
}

export const OwnFestivalContext = createContext<Accessor<Festival | undefined>>(() => undefined)

/** For a tournament's pages: the festival that it is a section of, if any. It loads no other section. */
export const useOwnFestival = (): Accessor<Festival | undefined> => useContext(OwnFestivalContext)

/** Lets a tournament's own components work on one section of the festival. */
export function InSection(props: ParentProps<{ section: LiveTournament }>): JSX.Element {
  return (
    <Show when={props.section} keyed>
      {(live) => <TournamentContext.Provider value={live}>{props.children}</TournamentContext.Provider>}
    </Show>
  )
}
