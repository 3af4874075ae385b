import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { movesText } from '#locales/moves'
import { playersText } from '#locales/players'
import type { Departure, Player, Team } from '../../core/model'
import { nameList } from '../../core/text/lists'
import { entrantsAmong, isOnTheWay, namesAmong, strandedIn, travellersIn } from '../../core/tournament/moves'
import { useTournament } from '../api'
import { mayEdit } from '../frame/rights'
import { Button, confirm, Notice, useCommand, useText } from '../ui'
import { MoveFromHere, useCanMove } from './from-section'

const namesIn = (departures: readonly Departure[]): string => nameList(namesAmong(travellersIn(departures)))

/** Names whoever has left this section and is in no other, so that nobody goes missing unseen. */
export default function BetweenSections(): JSX.Element {
  const [t, words] = [useText(movesText), useText(playersText)]
  const live = useTournament()
  const send = useCommand()
  const canMove = useCanMove()
  const [moving, setMoving] = createSignal<readonly (Player | Team)[]>()
  const onTheWay = createMemo(() =>
    live.tournament().moves.departures.filter((each) => isOnTheWay(live.tournament(), each)),
  )
  const stranded = createMemo(() => strandedIn(live.tournament()))
  const settle = (takeBack: boolean) => send({ type: 'settle-stranded', ids: stranded().map(({ id }) => id), takeBack })

  async function remove(): Promise<void> {
    const title = words().removeTitle({ name: namesIn(stranded()) })
    if (await confirm({ title, action: words().remove, danger: true })) await settle(false)
  }

  const Actions = (): JSX.Element => (
    <Show when={mayEdit(live)}>
      <Button size="small" onClick={() => settle(true)}>
        {t().takeBack}
      </Button>
      <Show when={canMove()}>
        <Button size="small" onClick={() => setMoving(entrantsAmong(travellersIn(stranded())))}>
          {t().moveTitle}…
        </Button>
      </Show>
      <Button size="small" variant="quiet" onClick={remove}>
        {words().remove}…
      </Button>
    </Show>
  )

  return (
    <>
      <Show when={onTheWay().length > 0}>
        <Notice>{t().onTheWay({ names: namesIn(onTheWay()) })}</Notice>
      </Show>
      <Show when={stranded().length > 0}>
        <Notice tone="danger" actions={<Actions />}>
          {t().stranded({ names: namesIn(stranded()) })}
        </Notice>
      </Show>
      <Show when={moving()}>{(entrants) => <MoveFromHere entrants={entrants()} onClose={() => setMoving()} />}</Show>
    </>
  )
}
