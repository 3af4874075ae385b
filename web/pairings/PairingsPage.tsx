import { Navigate, useParams } from '@solidjs/router'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { roundStateOf } from '../../core/commands/pairing/round-state'
import { currentRoundOf, lastRoundOf } from '../../core/tournament/progress'
import { roundOf } from '../../core/tournament/update'
import { useTournament } from '../api'
import { applicable } from '../frame/features'
import { workingRole } from '../frame/rights'
import { RoundBar } from './bar/RoundBar'
import { RoundButtons } from './bar/RoundButtons'
import { BoardTable } from './boards/BoardTable'
import type { Desk, DeskExtension } from './desk/extension'
import { roundPath } from './desk/paths'
import { RoundCheck } from './desk/RoundCheck'
import { HandEditNotices } from './hand-edits/Banners'
import { PairingProgress } from './pair/PairingProgress'
import { createPairing } from './pair/pairing'
import { Unpaired } from './pair/Unpaired'
import { StartPosition } from './StartPosition'
import './pairings.css'

function createDesk(inView: () => number, offered: () => readonly DeskExtension[]): Desk {
  const live = useTournament()
  const number = createMemo(inView)
  const round = createMemo(() => roundOf(live.tournament(), number()))
  const state = createMemo(() => roundStateOf(live.tournament(), number()))
  const extensions = createMemo(() => applicable(offered(), live))
  return {
    id: live.id,
    get tournament() {
      return live.tournament()
    },
    get role() {
      return workingRole(live)
    },
    get isArchived() {
      return live.isArchived()
    },
    get number() {
      return number()
    },
    get round() {
      return round()
    },
    get state() {
      return state()
    },
    get extensions() {
      return extensions()
    },
  }
}

function RoundDesk(props: { number: number; extensions: readonly DeskExtension[] }): JSX.Element {
  const desk = createDesk(
    () => props.number,
    () => props.extensions,
  )
  const pairing = createPairing(desk)
  return (
    <div class="pairings stack">
      <RoundButtons desk={desk} />
      <RoundBar desk={desk} pairing={pairing} />
      <PairingProgress desk={desk} pairing={pairing} />
      <Show when={desk.round} fallback={<Unpaired desk={desk} />}>
        {(round) => (
          <>
            <HandEditNotices round={round()} />
            <Show when={desk.state === 'paired'}>
              <RoundCheck tournament={desk.tournament} round={round()} />
            </Show>
            <StartPosition position={round().startPosition} />
          </>
        )}
      </Show>
      <For each={desk.extensions}>{(extension) => <Dynamic component={extension.Panel} desk={desk} />}</For>
      <Show when={desk.round}>
        <BoardTable desk={desk} />
      </Show>
    </div>
  )
}

export function PairingsPage(props: { extensions: readonly DeskExtension[] }): JSX.Element {
  const live = useTournament()
  const params = useParams()
  const number = (): number => Number(params.round)
  const exists = (): boolean =>
    Number.isInteger(number()) && number() >= 1 && number() <= lastRoundOf(live.tournament())
  return (
    <Show when={exists()} fallback={<Navigate href={roundPath(live.id, currentRoundOf(live.tournament()))} />}>
      <RoundDesk number={number()} extensions={props.extensions} />
    </Show>
  )
}
