import { Navigate, useParams } from '@solidjs/router'
import { For, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { currentRoundOf, lastRoundOf } from '../../core/tournament/progress'
import { useTournament } from '../api'
import { RoundBar } from './bar/RoundBar'
import { RoundButtons } from './bar/RoundButtons'
import { BoardTable } from './boards/BoardTable'
import { createDesk } from './desk/create-desk'
import type { DeskExtension } from './desk/extension'
import { roundPath } from './desk/paths'
import { RoundCheck } from './desk/RoundCheck'
import { HandEditNotices } from './hand-edits/Banners'
import { PairingProgress } from './pair/PairingProgress'
import { createPairing } from './pair/pairing'
import { Unpaired } from './pair/Unpaired'
import { StartPosition } from './StartPosition'
import './pairings.css'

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
      <For each={desk.extensions}>{(extension) => <Dynamic component={extension.Notice} />}</For>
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
