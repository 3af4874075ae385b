import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import { byName } from '../../core/alphabet'
import { type CategoryId, PLAYER_STATUSES, type Player, type PlayerId, type PlayerStatus } from '../../core/model'
import { categoriesOf } from '../../core/tournament/categories'
import { isFlagged } from '../../core/tournament/conditions'
import { inPairingOrder } from '../../core/tournament/numbers'
import { useTournament } from '../api'
import { Button, type Option, optionsOf, SearchField, SelectField, useLanguage, useText } from '../ui'
import { findByDetails } from './find'
import { PlayerTable } from './PlayerTable'
import type { Selection } from './Selection'

/** Rows are drawn this many at a time, which keeps a list of thousands quick. Searching covers them all. */
export const PAGE = 200

const ORDERS = ['number', 'name', 'newest'] as const

type Filter = PlayerStatus | CategoryId | 'flagged' | null

interface PlayerListProps {
  editable: boolean
  selection: Selection<PlayerId> | undefined
  onEdit: (player: Player) => void
  onMenu: (player: Player, anchor: HTMLElement) => void
}

export function PlayerList(props: PlayerListProps): JSX.Element {
  const t = useText(playersText)
  const language = useLanguage()
  const live = useTournament()
  const [query, setQuery] = createSignal('')
  const [order, setOrder] = createSignal<(typeof ORDERS)[number]>('number')
  const [chosenFilter, setFilter] = createSignal<Filter>(null)
  const [limit, setLimit] = createSignal(PAGE)

  const byNumber = createMemo(() => inPairingOrder(live.tournament()))
  const numbers = createMemo(
    () => new Map(byNumber().map(({ id, pairingNumber }, index) => [id, pairingNumber ?? index + 1])),
  )

  const ordered = createMemo(() => {
    if (order() === 'newest') return live.tournament().players.toReversed()
    return order() === 'name' ? byName(byNumber(), language()) : byNumber()
  })

  const filters = createMemo((): Option<Filter>[] => {
    const { players, settings } = live.tournament()
    const statuses = PLAYER_STATUSES.filter((status) => players.some((player) => player.status === status))
    return [
      { value: null, label: t().everyone },
      ...(statuses.length > 1 ? optionsOf(statuses, t().statuses) : []),
      ...(players.some((player) => isFlagged(player, settings))
        ? [{ value: 'flagged' as const, label: t().flagged }]
        : []),
      ...settings.categories.map(({ id, name }) => ({ value: id, label: name })),
    ]
  })
  const filter = createMemo(() => filters().find(({ value }) => value === chosenFilter())?.value ?? null)

  const passes = (player: Player): boolean =>
    filter() === null ||
    player.status === filter() ||
    (filter() === 'flagged' && isFlagged(player, live.tournament().settings)) ||
    categoriesOf(player, live.tournament().settings).some(({ id }) => id === filter())

  const found = createMemo(() => {
    const players = ordered().filter(passes)
    return query() ? findByDetails(players, query()) : players
  })
  const ids = createMemo(() => found().map(({ id }) => id))

  return (
    <>
      <div class="row">
        <SearchField label={t().search} value={query()} onChange={setQuery} />
        <SelectField
          label={t().order}
          hideLabel
          options={optionsOf(ORDERS, t().orders)}
          value={order()}
          onChange={setOrder}
        />
        <Show when={filters().length > 1}>
          <SelectField label={t().show} hideLabel options={filters()} value={filter()} onChange={setFilter} />
        </Show>
      </div>
      <Show
        when={found().length > 0}
        fallback={
          <p class="muted" role="status">
            {t().noMatch}
          </p>
        }
      >
        <PlayerTable ids={ids()} limit={limit()} numbers={numbers()} {...props} />
      </Show>
      <Show when={found().length > limit()}>
        <Button onClick={() => setLimit(limit() * 2)}>{t().showMore({ shown: limit(), total: found().length })}</Button>
      </Show>
    </>
  )
}
