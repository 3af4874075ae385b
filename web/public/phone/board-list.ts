import { batch } from 'solid-js'
import { createStore, reconcile } from 'solid-js/store'
import type { PhoneView } from '../../../core/phone/view'
import { boardsKey, forgetKept, keptAt, setKept } from '../client/kept'
import { keepPages } from '../client/service-worker'
import { discard, keep, recall } from '../client/storage'
import { keyIn, type Reach } from './links'

interface ListState {
  view: PhoneView | null
  /** When the server last gave boards, by this phone's clock. */
  heardAt: number | null
  /** A newer view, kept back until the helper has finished with the board that they are at. */
  next: PhoneView | null
  /** The board whose result is being chosen. */
  open: number | null
  query: string
  /** The round that was in view before this one, until the helper starts on a board. */
  cameFrom: number | null
}

export interface BoardList {
  readonly state: ListState
  /** Takes the server's latest view, and keeps it with the page. Null, once the code gives no boards, removes both. */
  offer(view: PhoneView | null): void
  work(at: Partial<Pick<ListState, 'open' | 'query'>>): void
}

export const AT_REST = { open: null, query: '' }

/** What a choice of result was made for. */
function gameOn({ boards }: PhoneView, number: number): string {
  const board = boards.find((each) => each.number === number)
  return [board?.white.id, board?.black.id, board?.result, board?.postponed].join()
}

/** The boards in view. They follow the server, but are never swapped under a helper who is entering a result. */
export function createBoardList({ base: path, section }: Reach): BoardList {
  const key = keyIn(boardsKey(path), section)
  const [state, setState] = createStore<ListState>({
    view: recall(key, null),
    heardAt: keptAt(path)?.at ?? null,
    next: null,
    cameFrom: null,
    ...AT_REST,
  })

  function wouldDisturb(fresh: PhoneView): boolean {
    const { view, open, query } = state
    if (!view) return false
    if (fresh.round !== view.round) return open !== null || query !== ''
    return open !== null && gameOn(fresh, open) !== gameOn(view, open)
  }

  function show(fresh: PhoneView): void {
    if (wouldDisturb(fresh)) return setState({ next: fresh })
    const before = state.view?.round ?? null
    setState({ next: null })
    setState('view', reconcile(fresh, { key: 'number' }))
    if (before === null || fresh.round === before) return
    setState({ cameFrom: before })
    // In a festival the helper may be busy with another section.
    if (!section) scrollTo(0, 0)
  }

  function offer(view: PhoneView | null): void {
    if (!view) {
      if (section) discard(key)
      else forgetKept(path)
      return setState({ view, heardAt: null, next: null, cameFrom: null, ...AT_REST })
    }
    const at = Date.now()
    keep(key, view)
    if (!section) {
      setKept({ path, name: view.tournament, at })
      keepPages(path)
    }
    setState({ heardAt: at })
    show(view)
  }

  const work: BoardList['work'] = (at) =>
    batch(() => {
      setState({ ...at, cameFrom: null })
      if (state.next) show(state.next)
    })

  return { state, offer, work }
}

/** Makes a change to the page, and scrolls so that the choices under the helper's finger stay where they are. */
export function withoutMovingChoices(change: () => void): void {
  const picker = document.querySelector('.phone-picker')
  const top = picker?.getBoundingClientRect().top ?? 0
  batch(change)
  if (picker?.isConnected) scrollBy(0, picker.getBoundingClientRect().top - top)
}
