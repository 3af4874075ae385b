import { createMemo, createSignal, For, type JSX, Show, Suspense } from 'solid-js'
import { playersText } from '#locales/players'
import { uiText } from '#locales/ui'
import type { Player } from '../../core/model'
import { newPlayer } from '../../core/model/defaults'
import { hasOption } from '../../core/systems/traits'
import { tournamentRating } from '../../core/tournament/ratings'
import { type Sent, useOwnFestival, useTournament } from '../api'
import { useEntering } from '../disclosure'
import { Button, editsOf, FormDialog, foldName, lazyPart, Notice, type SendOptions, useText } from '../ui'
import { findByName } from './find'
import { PlayerFields } from './PlayerFields'

const EnteredElsewhere = lazyPart(() => import('./EnteredElsewhere'))

const BLANK = newPlayer('p0', { name: '' })
const SHORTEST_LIKENESS = 3
const MOST_OFFERED = 3

/** A warning with a button for each player; nothing if there are none. */
function PlayerChoice(props: {
  title: string
  players: readonly Player[]
  onChoose: (player: Player) => void
}): JSX.Element {
  const live = useTournament()
  const describe = (player: Player): string =>
    [player.name, tournamentRating(player, live.tournament().settings.rating), player.club].filter(Boolean).join(' · ')
  return (
    <Show when={props.players.length > 0}>
      <Notice tone="warning" title={props.title}>
        <div class="row">
          <For each={props.players}>
            {(player) => (
              <Button size="small" onClick={() => props.onChoose(player)}>
                {describe(player)}
              </Button>
            )}
          </For>
        </div>
      </Notice>
    </Show>
  )
}

/** It stays open after each player, as at a registration desk. */
export function AddPlayerDialog(props: { onOpen: (player: Player) => void; onClose: () => void }): JSX.Element {
  const t = useText(playersText)
  const ui = useText(uiText)
  const live = useTournament()
  const festival = useOwnFestival()
  const send = useEntering()
  const [draft, setDraft] = createSignal(BLANK)
  const [lastAdded, setLastAdded] = createSignal('')
  const [refused, setRefused] = createSignal<readonly Player[]>([])
  const name = createMemo(() => draft().name.trim())
  let nameInput: HTMLInputElement | undefined

  const lookalikes = createMemo(() => {
    if (foldName(name()).length < SHORTEST_LIKENESS) return []
    return findByName(live.tournament().players, name()).slice(0, MOST_OFFERED)
  })

  function lateEntryNote(): string | undefined {
    const { rounds, settings } = live.tournament()
    if (rounds.length === 0 || !hasOption(settings, 'lateEntryHalfPoints')) return undefined
    const missed = settings.lateEntryHalfPoints ? t().missedAreHalves : t().missedAreZero
    return `${t().lateEntry({ round: rounds.length + 1 })} ${missed}`
  }

  /**
   * The form clears at once, so that a slow device does not wipe the next name. After a refusal the player
   * goes back in the form or, if the next name is being typed, is offered below it.
   */
  async function add(options: SendOptions): Promise<Sent> {
    const typed = draft()
    const details = { ...editsOf(BLANK, typed).changes, name: name() }
    setDraft(BLANK)
    nameInput?.focus()
    const sent = await send({ type: 'add-players', players: [details] }, options)
    if (sent.ok) setLastAdded(details.name)
    else if (draft() === BLANK) setDraft(typed)
    else setRefused((others) => [...others, typed])
    return sent
  }

  /** Puts a refused player back in the form. Whoever was in the form is then offered instead, so that neither is lost. */
  function takeUp(player: Player): void {
    const inForm = name() ? [draft()] : []
    setRefused((others) => [...others.filter((other) => other !== player), ...inForm])
    setDraft(player)
  }

  return (
    <FormDialog
      title={t().add}
      description={lateEntryNote()}
      size="wide"
      action={t().addAction}
      cancel={lastAdded() ? t().done : ui().cancel}
      staysOpen
      holdsNoIds={draft().categories.length === 0}
      onSubmit={add}
      onClose={props.onClose}
    >
      <PlayerFields
        ref={(input) => (nameInput = input)}
        player={draft()}
        settings={live.tournament().settings}
        unfolded={false}
        onChange={(changes) => setDraft((old) => ({ ...old, ...changes }))}
      />
      <PlayerChoice title={t().alreadyEntered} players={lookalikes()} onChoose={props.onOpen} />
      <Show when={festival()}>
        <Suspense>
          <EnteredElsewhere people={[draft()]} />
        </Suspense>
      </Show>
      <PlayerChoice title={t().notAdded} players={refused()} onChoose={takeUp} />
      <Show when={lastAdded() && !name()}>
        <Notice tone="success">{t().added({ name: lastAdded() })}</Notice>
      </Show>
    </FormDialog>
  )
}
