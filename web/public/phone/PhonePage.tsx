import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import type { Result } from '../../../core/model'
import { isSameGame } from '../../../core/phone/pass'
import type { PhoneBoard, PhoneView } from '../../../core/phone/view'
import { nameMatcher } from '../../../core/search'
import { BoardItem } from './BoardItem'
import { usePhone } from './context'
import { ENTER_PATH } from './links'
import { Entered, Troubles } from './Notices'
import { Status } from './Status'

function Boards(props: { view: PhoneView; round: number }): JSX.Element {
  const { phone, text } = usePhone()
  const { state } = phone.list
  function waitingOn({ white, black }: PhoneBoard): Result | undefined {
    const game = { round: props.round, white: white.id, black: black.id }
    return phone.waiting().find(({ entry }) => isSameGame(entry, game))?.entry.result
  }
  const toGo = (): number =>
    props.view.boards.filter((board) => !board.result && !board.postponed && !waitingOn(board)).length

  /** A number finds that board, or in a team event all the boards of that match. */
  const found = createMemo((): PhoneBoard[] => {
    const matches = nameMatcher(state.query)
    const typed = state.query.trim().replace(',', '.').replace(/\.$/, '')
    const isNumber = /^[\d.]+$/.test(typed)
    return props.view.boards.filter(({ label, match, white, black }) =>
      isNumber ? `${label}.`.startsWith(`${typed}.`) : [white.name, black.name, match ?? ''].some(matches),
    )
  })

  return (
    <>
      <div class="section-heading">
        <h2>{text.round({ round: props.round })}</h2>
        <span class="muted">{text.toGo({ count: toGo() })}</span>
      </div>
      <Show when={props.view.rounds.length > 1}>
        <nav class="row" aria-label={text.rounds}>
          <For each={props.view.rounds}>
            {(round) => (
              <button
                type="button"
                class="button"
                aria-label={text.round({ round })}
                aria-pressed={round === props.round}
                data-awaited={round === phone.state.turningTo ? '' : undefined}
                onClick={() => phone.showRound(round)}
              >
                {round}
              </button>
            )}
          </For>
        </nav>
      </Show>
      <input
        class="input"
        type="search"
        aria-label={text.find}
        placeholder={text.find}
        value={state.query}
        onInput={(event) => phone.work({ query: event.target.value, open: null })}
      />
      <ul class="phone-boards">
        <For each={found()} fallback={<li class="muted">{text.noBoards}</li>}>
          {(board, index) => (
            <BoardItem
              heading={board.match === found()[index() - 1]?.match ? null : board.match}
              view={props.view}
              board={board}
              text={text}
              waiting={waitingOn(board)}
              open={state.open === board.number}
              onToggle={() => phone.work({ open: state.open === board.number ? null : board.number })}
              onSave={(result) => phone.enter(props.round, board, result)}
            />
          )}
        </For>
      </ul>
    </>
  )
}

function describePass({ pass }: PhoneView, text: PhoneText): string {
  const range =
    (pass.firstBoard ?? pass.lastBoard) &&
    text.range({ first: pass.firstBoard ?? 1, hasLast: !!pass.lastBoard, last: pass.lastBoard ?? 0 })
  return [pass.holder, text.roles[pass.role], range].filter(Boolean).join(' · ')
}

export function PhonePage(): JSX.Element {
  const { phone, text } = usePhone()
  const view = (): PhoneView | null => phone.list.state.view
  const ended = (): string | undefined => phone.state.closed?.message
  return (
    <>
      <header class="masthead">
        <div class="column">
          <h1>{view()?.tournament ?? text.title}</h1>
          <Show when={view()}>{(known) => <p class="masthead-facts">{describePass(known(), text)}</p>}</Show>
        </div>
      </header>
      <main class="column stack" data-choosing={phone.list.state.open === null ? undefined : ''}>
        <Troubles />
        <Switch fallback={<p class="muted">{view() ? text.noRound : text.loading}</p>}>
          <Match when={ended()}>
            <div class="nothing-yet stack tight" role="alert">
              <p>{ended()}</p>
              <a href={ENTER_PATH}>{text.otherCode}</a>
            </div>
          </Match>
          <Match when={view()?.round ? view() : null}>
            {(known) => <Boards view={known()} round={known().round ?? 0} />}
          </Match>
        </Switch>
        <Entered />
        <Status />
      </main>
    </>
  )
}
