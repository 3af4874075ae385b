import { createMemo, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { clubsText } from '#locales/clubs'
import { detailsOf, findAmong } from '../../../core/clubs/people'
import type { Club, ClubPlayer } from '../../../schema/contracts/clubs'
import { fromRoute, type Sent, useTournament } from '../../api'
import { useSettledFetch } from '../../api/once-settled'
import { useEntering } from '../../disclosure'
import { NeedsServer } from '../../frame/NeedsServer'
import { Button, Checkbox, FormDialog, Loaded, type SendOptions, toast, useText } from '../../ui'
import { PeopleTable } from './PeopleTable'

/** Enters copies: a later change on the club's list leaves the tournament alone. */
export function EnterDialog(props: { club: Club; onClose: () => void }): JSX.Element {
  const t = useText(clubsText)
  const live = useTournament()
  const send = useEntering()
  const list = useSettledFetch(() => fromRoute('/clubs/{id}/players', { params: { id: props.club.id } }))
  const players = (): ClubPlayer[] => list.value()?.players ?? []
  const [ticked, setTicked] = createStore<Record<string, boolean>>({})
  const entered = createMemo(() => new Set(findAmong(players(), live.tournament().players)))
  const chosen = createMemo(() => players().filter((player) => ticked[player.id] && !entered().has(player)))

  async function enter(options: SendOptions): Promise<Sent> {
    const newcomers = chosen().map(detailsOf)
    const sent = await send({ type: 'add-players', players: newcomers }, options)
    if (sent.ok) toast(t().enteredCount({ count: newcomers.length }))
    return sent
  }

  const tickBox = (player: ClubPlayer): JSX.Element => (
    <Checkbox
      label={player.name}
      hint={entered().has(player) ? t().alreadyEntered : undefined}
      disabled={entered().has(player)}
      checked={entered().has(player) || !!ticked[player.id]}
      onChange={(checked) => setTicked(player.id, checked)}
    />
  )

  function tickAll(found: () => readonly ClubPlayer[]): JSX.Element {
    const areAll = (): boolean => found().every(({ id }) => ticked[id])
    return (
      <Button onClick={() => setTicked(Object.fromEntries(found().map(({ id }) => [id, !areAll()])))}>
        {areAll() ? t().tickNone : t().tickAll}
      </Button>
    )
  }

  return (
    <FormDialog
      title={t().enterFrom({ club: props.club.name })}
      size="wide"
      action={t().enterCount({ count: chosen().length })}
      incomplete={chosen().length === 0}
      onSubmit={enter}
      onClose={props.onClose}
    >
      <NeedsServer what={t().listNeedsServer}>
        <Loaded answer={list.answer()} onRetry={list.reload}>
          {() => (
            <Show when={players().length > 0} fallback={<p class="muted">{t().nobodyListed}</p>}>
              <PeopleTable players={players()} name={tickBox} tools={tickAll} />
            </Show>
          )}
        </Loaded>
      </NeedsServer>
    </FormDialog>
  )
}
