import { createMemo, type JSX, type ParentProps } from 'solid-js'
import type { Festival } from '../../schema/contracts/festival'
import { useKeptList } from '../account/kept-list'
import { fromRoute } from '../api'
import { OwnFestivalContext } from '../api/festival-context'
import { festivalOf } from '../frame/festival-of'

/** Tells a tournament's pages its festival. A tournament that is in none asks once, and nothing waits for the answer. */
export function OwnFestival(props: ParentProps<{ tournament: string }>): JSX.Element {
  const list = useKeptList(fromRoute('/festivals'), { startsKept: true, keepsFresh: (): boolean => !!festival() })
  const festival = createMemo((): Festival | undefined => festivalOf(list.value()?.festivals, props.tournament))
  return <OwnFestivalContext.Provider value={festival}>{props.children}</OwnFestivalContext.Provider>
}
