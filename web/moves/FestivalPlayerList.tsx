import './moves.css'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { festivalText } from '#locales/festival'
import { movesText } from '#locales/moves'
import { playersText } from '#locales/players'
import { byName } from '../../core/alphabet'
import type { Player } from '../../core/model'
import { isFlagged } from '../../core/tournament/conditions'
import { inPairingOrder } from '../../core/tournament/numbers'
import { tournamentRating } from '../../core/tournament/ratings'
import { InSection, type LiveSection, useFestival } from '../api'
import { mayEdit } from '../frame/rights'
import { EditPlayerDialog } from '../players/EditPlayerDialog'
import { findByDetails } from '../players/find'
import { PAGE } from '../players/PlayerList'
import { PlayerNotes } from '../players/PlayerNotes'
import { createSelection, SelectBox, SelectionBar } from '../players/Selection'
import { Button, type Option, SearchField, SelectField, useLanguage, useText } from '../ui'
import { MoveDialog } from './MoveDialog'

interface Row {
  /** Ids repeat between sections, so this has the section's too. */
  readonly key: string
  readonly name: string
  readonly from: LiveSection
  readonly entrant: Player
}

const FLAGGED = 'flagged'

export function FestivalPlayerList(): JSX.Element {
  const [t, words, festivalWords] = [useText(movesText), useText(playersText), useText(festivalText)]
  const language = useLanguage()
  const { sections } = useFestival()
  const [query, setQuery] = createSignal('')
  const [order, setOrder] = createSignal<'section' | 'name'>('section')
  const [chosenFilter, setFilter] = createSignal<string | null>(null)
  const [limit, setLimit] = createSignal(PAGE)
  const [isMoving, setMoving] = createSignal(false)
  const [editing, setEditing] = createSignal<string>()

  const rows = createMemo(() =>
    sections().flatMap((from) =>
      inPairingOrder(from.tournament()).map(
        (entrant): Row => ({ key: `${from.id} ${entrant.id}`, name: entrant.name, from, entrant }),
      ),
    ),
  )
  const byKey = createMemo(() => new Map(rows().map((row) => [row.key, row])))
  const needsALook = ({ from, entrant }: Row): boolean => isFlagged(entrant, from.tournament().settings)
  const filters = createMemo((): Option<string | null>[] => [
    { value: null, label: words().everyone },
    ...(rows().some(needsALook) ? [{ value: FLAGGED, label: words().flagged }] : []),
    ...sections().map(({ id, label }) => ({ value: id, label: festivalWords().section({ label: label() }) })),
  ])
  const filter = createMemo(() => filters().find(({ value }) => value === chosenFilter())?.value ?? null)

  const found = createMemo(() => {
    const passing = rows().filter(
      (row) => filter() === null || (filter() === FLAGGED ? needsALook(row) : row.from.id === filter()),
    )
    const matches = new Set(
      findByDetails(
        passing.map(({ entrant }) => entrant),
        query(),
      ),
    )
    const matching = passing.filter(({ entrant }) => matches.has(entrant))
    return order() === 'name' ? byName(matching, language()) : matching
  })

  const keysOf = (some: readonly Row[]): string[] => some.flatMap(({ key, from }) => (mayEdit(from) ? key : []))
  const selection = createSelection(() => keysOf(rows()))
  const hasClubs = createMemo(() => rows().some(({ entrant }) => entrant.club))
  const canMove = (): boolean => sections().filter(mayEdit).length > 1
  const ratingOf = ({ entrant, from }: Row): number | null =>
    tournamentRating(entrant, from.tournament().settings.rating)
  const rated = createMemo(() => rows().some((row) => ratingOf(row) !== null))

  const Cells = (props: { row: Row }): JSX.Element => (
    <tr data-status={props.row.entrant.status}>
      <Show when={canMove()}>
        <td class="select-cell">
          <Show when={mayEdit(props.row.from)}>
            <SelectBox selection={selection} ids={[props.row.key]} name={props.row.name} />
          </Show>
        </td>
      </Show>
      <th scope="row">
        <div class="player-name">
          <Show when={props.row.entrant.title}>
            <span class="player-title">{props.row.entrant.title}</span>
          </Show>
          <Show when={mayEdit(props.row.from)} fallback={props.row.name}>
            <button type="button" class="link-button" onClick={() => setEditing(props.row.key)}>
              {props.row.name}
            </button>
          </Show>
          <InSection section={props.row.from}>
            <PlayerNotes player={props.row.entrant} />
          </InSection>
        </div>
      </th>
      <td class="names section-cell">
        <a href={`/tournaments/${props.row.from.id}/players`}>{props.row.from.label()}</a>
      </td>
      <Show when={rated()}>
        <td class="numeric">{ratingOf(props.row) ?? '–'}</td>
      </Show>
      <Show when={hasClubs()}>
        <td class="wide-only muted">{props.row.entrant.club}</td>
      </Show>
    </tr>
  )

  return (
    <>
      <div class="row">
        <SearchField label={words().search} value={query()} onChange={setQuery} />
        <SelectField
          label={words().order}
          hideLabel
          options={[
            { value: 'section', label: t().bySection },
            { value: 'name', label: words().orders.name },
          ]}
          value={order()}
          onChange={setOrder}
        />
        <SelectField label={words().show} hideLabel options={filters()} value={filter()} onChange={setFilter} />
      </div>
      <Show
        when={found().length > 0}
        fallback={
          <p class="muted" role="status">
            {words().noMatch}
          </p>
        }
      >
        <div class="table-frame">
          <table class="table" aria-label={words().title}>
            <thead>
              <tr>
                <Show when={canMove()}>
                  <td class="select-cell">
                    <SelectBox selection={selection} ids={keysOf(found())} />
                  </td>
                </Show>
                <th class="player-name-column">{words().fields.name}</th>
                <th>{festivalWords().sectionColumn}</th>
                <Show when={rated()}>
                  <th class="numeric slim">{words().rating}</th>
                </Show>
                <Show when={hasClubs()}>
                  <th class="wide-only">{words().fields.club}</th>
                </Show>
              </tr>
            </thead>
            <tbody>
              <For
                each={found()
                  .slice(0, limit())
                  .map(({ key }) => key)}
              >
                {(key) => <Show when={byKey().get(key)}>{(row) => <Cells row={row()} />}</Show>}
              </For>
            </tbody>
          </table>
        </div>
      </Show>
      <Show when={found().length > limit()}>
        <Button onClick={() => setLimit(limit() * 2)}>
          {words().showMore({ shown: limit(), total: found().length })}
        </Button>
      </Show>
      <SelectionBar selection={selection}>
        <Button onClick={() => setMoving(true)}>{t().moveTitle}…</Button>
      </SelectionBar>
      <Show when={isMoving()}>
        <MoveDialog
          movers={selection.ids().flatMap((key) => byKey().get(key) ?? [])}
          onClose={() => setMoving(false)}
        />
      </Show>
      <Show when={byKey().get(editing() ?? '')}>
        {(row) => (
          <InSection section={row().from}>
            <EditPlayerDialog player={row().entrant} onClose={() => setEditing()} />
          </InSection>
        )}
      </Show>
    </>
  )
}
