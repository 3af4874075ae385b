import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { movesText } from '#locales/moves'
import { nameList } from '../../core/text/lists'
import { type LiveSection, useFestival } from '../api'
import { Button, Notice, useText } from '../ui'
import { MoveDialog } from './MoveDialog'
import { betterSection, leftBehindBy, type Mover, namesakesOn, tripsOf } from './plan'
import { sendTrips } from './send-trips'

/** Offers to move those who do not fit these sections to the ones that they do fit. */
export function MisfitNotice(props: { sections: readonly LiveSection[] }): JSX.Element {
  const t = useText(movesText)
  const festival = useFestival()
  const [isBusy, setBusy] = createSignal(false)
  const [asked, setAsked] = createSignal<readonly Mover[]>()
  const trips = createMemo(() => {
    const everyone = props.sections.flatMap((from) => from.tournament().players.map((entrant) => ({ from, entrant })))
    return tripsOf(everyone, (mover) => betterSection(mover, festival.sections()))
  })
  const moves = createMemo(() =>
    trips().flatMap(({ to, entrants }) => entrants.map(({ name }) => `${name} → ${to.label()}`)),
  )

  /** One click does it, unless something would be left behind or someone may be there already. */
  async function move(): Promise<void> {
    if (trips().some((trip) => leftBehindBy(trip).length + namesakesOn(trip).length > 0)) {
      return void setAsked(trips().flatMap(({ from, entrants }) => entrants.map((entrant) => ({ from, entrant }))))
    }
    setBusy(true)
    await sendTrips(festival.id, trips())
    setBusy(false)
  }

  return (
    <>
      <Show when={moves().length > 0}>
        <Notice
          tone="warning"
          title={t().fitElsewhere({ count: moves().length })}
          actions={
            <Button size="small" busy={isBusy()} onClick={move}>
              {t().moveCount({ count: moves().length })}
            </Button>
          }
        >
          {nameList(moves())}
        </Notice>
      </Show>
      <Show when={asked()}>{(movers) => <MoveDialog movers={movers()} onClose={() => setAsked()} />}</Show>
    </>
  )
}
