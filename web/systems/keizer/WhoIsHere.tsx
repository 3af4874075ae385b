import UserPlus from 'lucide-solid/icons/user-plus'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { keizerText } from '#locales/keizer'
import { byName } from '../../../core/alphabet'
import type { Player, PlayerId } from '../../../core/model'
import { members } from '../../../core/systems/keizer/presence'
import { useTournament } from '../../api'
import { useEntering } from '../../disclosure'
import type { Desk } from '../../pairings/desk/extension'
import {
  Button,
  foldName,
  nameMatcher,
  optionsOf,
  SearchField,
  SelectField,
  toast,
  useLanguage,
  useText,
} from '../../ui'
import { PresenceRow, REASONS, type Reason } from './PresenceRow'
import { createPresenceList } from './presence'
import './who-is-here.css'

export function WhoIsHere(props: { desk: Desk }): JSX.Element {
  const t = useText(keizerText)
  const language = useLanguage()
  const live = useTournament()
  const send = useEntering()
  const presence = createPresenceList(() => props.desk.number)
  const [query, setQuery] = createSignal('')
  const [unticked, setUnticked] = createSignal<Reason>('excused')

  const all = createMemo(() => byName(members(props.desk.tournament), language()))
  const here = createMemo(() => all().filter((player) => presence.of(player) === 'here'))
  const absent = (): Player[] => all().filter((player) => !here().includes(player))
  // Rows are keyed by id, so that the focus stays on a tick while it is saved.
  const shown = createMemo(() => {
    const matches = nameMatcher(query())
    return new Map(all().flatMap((player) => (matches(player.name) ? [[player.id, player]] : [])))
  })
  const ids = (players: readonly Player[]): PlayerId[] => players.map(({ id }) => id)
  const isNewName = (): boolean =>
    foldName(query()) !== '' && !live.tournament().players.some(({ name }) => foldName(name) === foldName(query()))

  async function tickEveryone(): Promise<void> {
    const before = REASONS.map((reason) => ({
      reason,
      players: ids(all().filter((player) => presence.of(player) === reason)),
    })).filter(({ players }) => players.length > 0)
    const undo = (): unknown => Promise.all(before.map(({ players, reason }) => presence.set(players, reason)))
    const away = before.flatMap(({ players }) => players)
    if (await presence.set(away, 'here')) toast(t().here.allTicked, { undo })
  }

  async function untickEveryone(): Promise<void> {
    const players = ids(here())
    const undo = (): unknown => presence.set(players, 'here')
    if (await presence.set(players, unticked())) toast(t().here.allUnticked, { undo })
  }

  async function add(): Promise<void> {
    const name = query().trim()
    setQuery('')
    if ((await send({ type: 'add-players', players: [{ name }] })).ok) toast(t().here.added({ name }))
    else if (query() === '') setQuery(name)
  }

  return (
    <section class="card stack keizer-here" aria-label={t().here.title}>
      <div class="row">
        <h3>{t().here.title}</h3>
        <p class="muted numeric push" role="status">
          {t().here.count({ present: here().length, total: all().length })}
          {here().length > 1 && here().length % 2 === 1 && ` · ${t().here.odd}`}
        </p>
      </div>
      <div class="row">
        <SearchField label={t().here.search} value={query()} onChange={setQuery} />
        <div class="row">
          <Button size="small" disabled={absent().length === 0} onClick={tickEveryone}>
            {t().here.everyone}
          </Button>
          <Button size="small" disabled={here().length === 0} onClick={untickEveryone}>
            {t().here.nobody}
          </Button>
        </div>
        <SelectField
          class="keizer-unticked"
          label={t().here.untickedAs}
          value={unticked()}
          options={optionsOf(REASONS, t().here.reasons)}
          onChange={setUnticked}
        />
      </div>
      <Show when={all().length === 0}>
        <p class="muted">{t().here.empty}</p>
      </Show>
      <ul>
        <For each={[...shown().keys()]}>
          {(id) => (
            <Show when={shown().get(id)}>
              {(player) => (
                <PresenceRow
                  name={player().name}
                  presence={presence.of(player())}
                  unticked={unticked()}
                  onChange={(chosen) => presence.set([id], chosen)}
                />
              )}
            </Show>
          )}
        </For>
      </ul>
      <Show when={isNewName()}>
        <div>
          <Button icon={UserPlus} onClick={add}>
            {t().here.add({ name: query().trim() })}
          </Button>
        </div>
      </Show>
    </section>
  )
}
