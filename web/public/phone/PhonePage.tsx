import { createMemo, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js'
import type { PhoneBoard, PhoneSheet } from '../../../core/phone/sheet'
import { nameMatcher } from '../../../core/search'
import type { Result } from '../../../core/tournament/model'
import { BoardItem } from './BoardItem'
import { ENTER_PATH } from './links'
import { Refusals, Status } from './Notices'
import type { Phone } from './phone'
import type { PhoneText } from './text'

interface PageProps {
  phone: Phone
  text: PhoneText
}

function Boards(props: PageProps & { sheet: PhoneSheet; round: number }): JSX.Element {
  const [query, setQuery] = createSignal('')
  const [open, setOpen] = createSignal<number>()
  const waitingOn = ({ number }: PhoneBoard): Result | undefined =>
    props.phone.waiting().find(({ entry }) => entry.round === props.round && entry.board === number)?.entry.result
  const toGo = (): number =>
    props.sheet.boards.filter((board) => !board.result && !board.postponed && !waitingOn(board)).length

  /** A number finds that board, or in a team event all the boards of that match. */
  const found = createMemo((): PhoneBoard[] => {
    const matches = nameMatcher(query())
    const typed = query().trim().replace(',', '.').replace(/\.$/, '')
    const isNumber = /^[\d.]+$/.test(typed)
    return props.sheet.boards.filter(({ label, match, white, black }) =>
      isNumber ? `${label}.`.startsWith(`${typed}.`) : [white.name, black.name, match ?? ''].some(matches),
    )
  })

  function save(board: PhoneBoard, result: Result): void {
    props.phone.enter(props.round, board, result)
    setOpen(undefined)
    setQuery('')
  }

  return (
    <>
      <div class="section-heading">
        <h2>{props.text.round(props.round)}</h2>
        <span class="muted">{props.text.toGo(toGo())}</span>
      </div>
      <Show when={props.sheet.rounds.length > 1}>
        <nav class="row" aria-label={props.text.rounds}>
          <For each={props.sheet.rounds}>
            {(round) => (
              <button
                type="button"
                class="button"
                aria-label={props.text.round(round)}
                aria-pressed={round === props.round}
                onClick={() => props.phone.showRound(round)}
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
        aria-label={props.text.find}
        placeholder={props.text.find}
        value={query()}
        onInput={(event) => setQuery(event.target.value)}
      />
      <ul class="phone-boards">
        <For each={found()} fallback={<li class="muted">{props.text.noBoards}</li>}>
          {(board, index) => (
            <BoardItem
              heading={board.match === found()[index() - 1]?.match ? null : board.match}
              sheet={props.sheet}
              board={board}
              text={props.text}
              waiting={waitingOn(board)}
              open={open() === board.number}
              onToggle={() => setOpen(open() === board.number ? undefined : board.number)}
              onSave={(result) => save(board, result)}
            />
          )}
        </For>
      </ul>
    </>
  )
}

function describePass({ pass }: PhoneSheet, text: PhoneText): string {
  const range = (pass.firstBoard ?? pass.lastBoard) && text.range(pass.firstBoard ?? 1, pass.lastBoard)
  return [pass.holder, text.roles[pass.role], range].filter(Boolean).join(' · ')
}

export function PhonePage(props: PageProps): JSX.Element {
  const sheet = (): PhoneSheet | null => props.phone.state.sheet
  const ended = (): string | false => props.phone.state.trouble?.kind === 'ended' && props.phone.state.trouble.message
  return (
    <>
      <header class="masthead">
        <div class="column">
          <h1>{sheet()?.tournament ?? props.text.title}</h1>
          <Show when={sheet()}>{(known) => <p class="masthead-facts">{describePass(known(), props.text)}</p>}</Show>
        </div>
      </header>
      <main class="column stack">
        <Refusals phone={props.phone} text={props.text} />
        <Switch fallback={<p class="muted">{sheet() ? props.text.noRound : props.text.loading}</p>}>
          <Match when={ended()}>
            <div class="nothing-yet stack tight" role="alert">
              <p>{ended()}</p>
              <a href={ENTER_PATH}>{props.text.otherCode}</a>
            </div>
          </Match>
          <Match when={sheet()?.round ? sheet() : null}>
            {(known) => <Boards phone={props.phone} text={props.text} sheet={known()} round={known().round ?? 0} />}
          </Match>
        </Switch>
        <Status phone={props.phone} text={props.text} />
      </main>
    </>
  )
}
