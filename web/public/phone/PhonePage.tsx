import { type JSX, Match, Show, Switch } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import type { PhoneView } from '../../../core/phone/view'
import { Boards, Search } from './Boards'
import { usePhonePage } from './context'
import { FestivalBoards } from './FestivalBoards'
import { ENTER_PATH } from './links'
import { Entered, Troubles } from './Notices'
import { Status } from './Status'

function describePass({ pass, boards }: PhoneView, text: PhoneText): string {
  const range =
    (pass.firstBoard ?? pass.lastBoard) &&
    text.range({
      first: pass.firstBoard ?? boards[0]?.number ?? 1,
      hasLast: !!pass.lastBoard,
      last: pass.lastBoard ?? 0,
    })
  return [pass.holder, text.roles[pass.role], range].filter(Boolean).join(' · ')
}

export function PhonePage(): JSX.Element {
  const { own, sections, text } = usePhonePage()
  const isChoosing = (): boolean => sections().some(({ phone }) => phone.list.state.open !== null)
  const view = (): PhoneView | null => own.list.state.view
  const ended = (): string | undefined => own.state.closed?.message
  return (
    <>
      <header class="masthead">
        <div class="column">
          <h1>{view()?.tournament ?? text.title}</h1>
          <Show when={view()}>{(known) => <p class="masthead-facts">{describePass(known(), text)}</p>}</Show>
        </div>
      </header>
      <main class="column stack" data-choosing={isChoosing() ? '' : undefined}>
        <Troubles />
        <Switch fallback={<p class="muted">{view() ? text.noRound : text.loading}</p>}>
          <Match when={ended()}>
            <div class="nothing-yet stack tight" role="alert">
              <p>{ended()}</p>
              <a href={ENTER_PATH}>{text.otherCode}</a>
            </div>
          </Match>
          <Match when={view()?.sections}>
            <FestivalBoards />
          </Match>
          <Match when={view()?.round ? view() : null}>
            {(known) => (
              <Boards section={{ phone: own, label: () => '' }} view={known()} round={known().round ?? 0}>
                <Search />
              </Boards>
            )}
          </Match>
        </Switch>
        <Entered />
        <Status />
      </main>
    </>
  )
}
