import Undo from 'lucide-solid/icons/undo-2'
import { createSignal, type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { resultsText } from '#locales/results'
import { uiText } from '#locales/ui'
import { formatResult } from '../../../core/model'
import { seatOf } from '../../../core/tournament/seating'
import { Button, nameMatcher, SearchField, toast, useText } from '../../ui'
import { SecondStepBanner } from '../hand-edits/Banners'
import type { TypedResult } from '../results/typed-results'
import { inWords } from '../results/wording'
import { focusCell } from './cursor'
import { latestToUndo, rowOf, undoLatest } from './keys'
import type { TableState } from './state'

interface Around {
  state: TableState
  table: HTMLElement | undefined
}

/** Result slips come in any order, so a number or a name and Enter lead straight to the board. */
export function GoToBoard(props: Around): JSX.Element {
  const t = useText(pairingsText)
  const [query, setQuery] = createSignal('')

  function go(event: SubmitEvent): void {
    event.preventDefault()
    const { round, tournament } = props.state.desk
    const wanted = query().trim()
    if (!round || !wanted) return
    const isNumber = /^\d+$/.test(wanted)
    const matches = nameMatcher(wanted)
    const player = isNumber ? undefined : tournament.players.find(({ name }) => matches(name))
    const seat = player && seatOf(round, player.id)
    const row = rowOf(props.table, seat?.board.number ?? player?.id ?? Number(wanted))
    if (!row) return toast(t().notFound({ query: wanted }), { tone: 'warning' })
    setQuery('')
    focusCell(row, seat && props.state.editing.allowed() ? seat.colour : 'result')
  }

  return (
    <form class="go-to-board" onSubmit={go}>
      <SearchField label={t().goTo} value={query()} onChange={setQuery} />
    </form>
  )
}

/** Stays in sight below the boards: the keys, what was just entered, or whom a hand edit is waiting for. */
export function Footer(props: Around): JSX.Element {
  const [t, words, ui] = [useText(pairingsText), useText(resultsText), useText(uiText)]
  const latest = (): TypedResult | undefined => latestToUndo(props.state)
  function told({ board, result }: TypedResult): string {
    const score = result ? `${formatResult(result)} · ` : ''
    const replaced =
      board.result && board.result !== result ? ` (${words().replaces({ result: formatResult(board.result) })})` : ''
    const outcome = inWords(words(), props.state.desk.tournament, board, result)
    return `${words().board({ board: board.number })}: ${score}${outcome}${replaced}`
  }
  return (
    <div class="boards-footer screen-only">
      <SecondStepBanner desk={props.state.desk} editing={props.state.editing} />
      <div class="row small">
        <p class="latest-entry" role="status">
          <Show when={latest()}>{(typed) => <>{told(typed())}</>}</Show>
        </p>
        <Show when={latest()}>
          <Button size="small" icon={Undo} onClick={() => undoLatest(props.state, props.table)}>
            {ui().undo}
          </Button>
        </Show>
        <p class="key-help push muted">
          <kbd>1</kbd> {t().keys.white} <kbd>2</kbd> {t().keys.draw} <kbd>3</kbd> {t().keys.black} <kbd>Enter</kbd>{' '}
          {t().keys.more} <kbd>Del</kbd> {t().keys.clear} <kbd>Ctrl Z</kbd> {t().keys.undo}
        </p>
      </div>
    </div>
  )
}
