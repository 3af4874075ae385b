import './updates.css'
import { createSignal, For, Index, type JSX, Show } from 'solid-js'
import { listUpdatesText } from '#locales/list-updates'
import { playerListText } from '#locales/player-list'
import type { Change, Update } from '../../../core/formats/players/updates'
import { dotted } from '../../public/wording'
import { Badge, Button, Checkbox, useText } from '../../ui'
import type { Entered, UpdateState } from './update-state'

/** Thousands at once would make the dialog slow. */
const DRAWN_AT_ONCE = 200

function ChangeText(props: { change: Change }): JSX.Element {
  const t = useText(listUpdatesText)
  const list = useText(playerListText)
  const shown = (value: Change['from']): string | number =>
    props.change.field === 'sex' && (value === 'm' || value === 'w') ? t().sexes[value] : value || '–'
  return (
    <>
      <span class="muted">{list().headings[props.change.field]}:</span> {shown(props.change.from)} →{' '}
      <strong>{shown(props.change.to)}</strong>
    </>
  )
}

function PlayerUpdate(props: { update: Update<Entered>; state: UpdateState }): JSX.Element {
  const t = useText(listUpdatesText)
  const ticked = (): readonly Change[] => props.state.ticked(props.update)
  const tick = (changes: readonly Change[]): void => props.state.tick(props.update, changes)
  /** Enough to tell namesakes apart. */
  function who(): string {
    const { pairingNumber, club, birthDate, fideId, fideRating, nationalRating } = props.update.player
    const number = pairingNumber ? t().number({ number: pairingNumber }) : ''
    const row = t().row({ row: props.update.row, isAdded: props.state.isAdded(props.update) })
    return props.update.doubt ? dotted(number, club, birthDate, fideId, fideRating ?? nationalRating, row) : row
  }
  /** Taking a player leaves a name that is merely spelt otherwise, unless that is all there is to take. */
  function usual(): readonly Change[] {
    const advised = props.update.changes.filter(({ isAdvised }) => isAdvised)
    return advised.length > 0 ? advised : props.update.changes
  }
  return (
    <li>
      <div>
        <Checkbox
          label={props.update.player.name}
          hint={who()}
          checked={ticked().length > 0}
          onChange={(take) => tick(take ? usual() : [])}
        />
        <Show when={props.update.doubt}>{(doubt) => <Badge tone="warning">{t().doubts[doubt()]}</Badge>}</Show>
      </div>
      <div role="group" aria-label={props.update.player.name}>
        <For each={props.update.changes}>
          {(change) => (
            <Checkbox
              label={<ChangeText change={change} />}
              checked={ticked().includes(change)}
              onChange={(take) => tick(take ? [...ticked(), change] : ticked().filter((other) => other !== change))}
            />
          )}
        </For>
      </div>
    </li>
  )
}

/** What a list would change about those who are entered, each to take or leave. */
export function ListUpdates(props: { state: UpdateState; ref: (section: HTMLElement) => void }): JSX.Element {
  const t = useText(listUpdatesText)
  const [drawn, setDrawn] = createSignal(DRAWN_AT_ONCE)
  const left = (): number => props.state.all().length - drawn()
  return (
    <section class="list-updates stack tight" aria-label={t().title} ref={props.ref}>
      <div class="row">
        <h3>{t().title}</h3>
        <Button class="push" size="small" onClick={() => props.state.tickAll(props.state.taken().length === 0)}>
          {props.state.taken().length === 0 ? t().takeAll : t().leaveAll}
        </Button>
      </div>
      <p class="muted small">{t().help({ hasDoubts: props.state.all().some(({ doubt }) => doubt) })}</p>
      <ul>
        <Index each={props.state.all().slice(0, drawn())}>
          {(update) => <PlayerUpdate update={update()} state={props.state} />}
        </Index>
      </ul>
      <Show when={left() > 0}>
        <Button onClick={() => setDrawn(drawn() + DRAWN_AT_ONCE)}>{t().showMore({ count: left() })}</Button>
      </Show>
    </section>
  )
}
