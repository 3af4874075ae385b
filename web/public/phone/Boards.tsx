import { batch, createMemo, For, type JSX, Show } from 'solid-js'
import type { Result } from '../../../core/model'
import { isSameGame } from '../../../core/phone/pass'
import type { PhoneBoard, PhoneView } from '../../../core/phone/view'
import { nameMatcher } from '../../../core/search'
import { BoardItem } from './BoardItem'
import { AT_REST } from './board-list'
import { inSection, usePhonePage } from './context'
import type { Phone } from './phone'
import type { Section } from './sections'

/** A number finds that board, or in a team event all the boards of that match. */
export function boardsFound(view: PhoneView | null, query: string): PhoneBoard[] {
  const matches = nameMatcher(query)
  const typed = query.trim().replace(',', '.').replace(/\.$/, '')
  const isNumber = /^[\d.]+$/.test(typed)
  return (view?.boards ?? []).filter(({ label, match, white, black }) =>
    isNumber ? `${label}.`.startsWith(`${typed}.`) : [white.name, black.name, match ?? ''].some(matches),
  )
}

/** The sections share one search, and only one board is open at a time. */
export function useWorkEverywhere(): (at: Parameters<Phone['work']>[0], except?: Phone) => void {
  const { own, sections } = usePhonePage()
  return (at, except) =>
    batch(() => {
      for (const phone of new Set([own, ...sections().map((section) => section.phone)])) {
        if (phone !== except) phone.work(at)
      }
    })
}

/** Turning to another round in one section ends the search, and closes an open board in any. */
export function useTurning(): (phone: Phone, round: number) => void {
  const work = useWorkEverywhere()
  return (phone, round) => {
    phone.showRound(round)
    work(AT_REST, phone)
  }
}

export function Search(): JSX.Element {
  const { own, text } = usePhonePage()
  const work = useWorkEverywhere()
  return (
    <input
      class="input"
      type="search"
      aria-label={text.find}
      placeholder={text.find}
      value={own.list.state.query}
      onInput={(event) => work({ query: event.target.value, open: null })}
    />
  )
}

/** One section's round. Its children go between the heading and the boards. */
export function Boards(props: {
  section: Section
  view: PhoneView
  round: number
  children?: JSX.Element
}): JSX.Element {
  const { own, text } = usePhonePage()
  const work = useWorkEverywhere()
  const turn = useTurning()
  const phone = (): Phone => props.section.phone
  const isOpen = ({ number }: PhoneBoard): boolean => phone().list.state.open === number
  function waitingOn({ white, black }: PhoneBoard): Result | undefined {
    const game = { round: props.round, white: white.id, black: black.id }
    return phone()
      .waiting()
      .find(({ entry }) => isSameGame(entry, game))?.entry.result
  }
  const toGo = (): number =>
    props.view.boards.filter((board) => !board.result && !board.postponed && !waitingOn(board)).length
  const found = createMemo(() => boardsFound(props.view, own.list.state.query))

  function toggle(board: PhoneBoard): void {
    const open = isOpen(board) ? null : board.number
    batch(() => {
      phone().work({ open })
      work({ open: null }, phone())
    })
  }

  function save(board: PhoneBoard, result: Result): void {
    const entering = phone()
    entering.enter(props.round, board, result)
    work(AT_REST, entering)
  }

  return (
    <>
      <div class="section-heading">
        <h2>{inSection(props.section, text.round({ round: props.round }))}</h2>
        <span class="muted">{text.toGo({ count: toGo() })}</span>
      </div>
      <Show when={props.view.rounds.length > 1}>
        <nav class="row" aria-label={inSection(props.section, text.rounds)}>
          <For each={props.view.rounds}>
            {(round) => (
              <button
                type="button"
                class="button"
                aria-label={text.round({ round })}
                aria-pressed={round === props.round}
                data-awaited={round === phone().state.turningTo ? '' : undefined}
                onClick={() => turn(phone(), round)}
              >
                {round}
              </button>
            )}
          </For>
        </nav>
      </Show>
      {props.children}
      <ul class="phone-boards">
        <For each={found()} fallback={<li class="muted">{text.noBoards}</li>}>
          {(board, index) => (
            <BoardItem
              heading={board.match === found()[index() - 1]?.match ? null : board.match}
              view={props.view}
              board={board}
              text={text}
              waiting={waitingOn(board)}
              open={isOpen(board)}
              onToggle={() => toggle(board)}
              onSave={(result) => save(board, result)}
            />
          )}
        </For>
      </ul>
    </>
  )
}
