import './people.css'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import { byName } from '../../../core/alphabet'
import { anyRated, tournamentRating } from '../../../core/tournament/ratings'
import type { ClubPlayer } from '../../../schema/contracts/clubs'
import { findByDetails } from '../../players/find'
import { Button, SearchField, useLanguage, useText } from '../../ui'
import { ById } from '../../ui/ById'

/** Rows are drawn this many at a time. Searching covers them all. */
const PAGE = 200

const isEnterInField = ({ key, target }: KeyboardEvent): boolean =>
  key === 'Enter' && target instanceof HTMLInputElement

interface PeopleTableProps {
  players: readonly ClubPlayer[]
  /** The cell that names a player. */
  name: (player: ClubPlayer) => JSX.Element
  /** Beside the search field, for all whom it finds. */
  tools?: (found: () => readonly ClubPlayer[]) => JSX.Element
}

/** A club's players, in the reader's alphabet. */
export function PeopleTable(props: PeopleTableProps): JSX.Element {
  const t = useText(playersText)
  const language = useLanguage()
  const [query, setQuery] = createSignal('')
  const [limit, setLimit] = createSignal(PAGE)
  const sorted = createMemo(() => byName(props.players, language()))
  const found = createMemo(() => (query() ? findByDetails(sorted(), query()) : sorted()))
  const rated = createMemo(() => anyRated(props.players, 'fide-else-national'))
  const NoMatch = (): JSX.Element => (
    <p class="muted" role="status">
      {t().noMatch}
    </p>
  )
  return (
    <>
      {/* In a dialog, Enter would send the form. */}
      <div class="row" on:keydown={(event) => isEnterInField(event) && event.preventDefault()}>
        <SearchField label={t().search} value={query()} onChange={setQuery} />
        {props.tools?.(found)}
      </div>
      <Show when={found().length > 0} fallback={<NoMatch />}>
        <div class="table-frame">
          <table class="table people" aria-label={t().title}>
            <thead>
              <tr>
                <th>{t().fields.name}</th>
                <Show when={rated()}>
                  <th class="numeric slim">{t().rating}</th>
                </Show>
                <th class="wide-only">{t().fields.fideId}</th>
                <th class="wide-only">{t().fields.birthDate}</th>
              </tr>
            </thead>
            <tbody>
              <ById each={found().slice(0, limit())}>
                {(player) => (
                  <tr>
                    <th scope="row">{props.name(player())}</th>
                    <Show when={rated()}>
                      <td class="numeric">{tournamentRating(player(), 'fide-else-national') ?? '–'}</td>
                    </Show>
                    <td class="wide-only muted">{player().fideId}</td>
                    <td class="wide-only muted">{player().birthDate.slice(0, 4)}</td>
                  </tr>
                )}
              </ById>
            </tbody>
          </table>
        </div>
      </Show>
      <Show when={found().length > limit()}>
        <Button onClick={() => setLimit(limit() * 2)}>{t().showMore({ shown: limit(), total: found().length })}</Button>
      </Show>
    </>
  )
}
