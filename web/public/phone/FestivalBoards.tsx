import { createSignal, For, type JSX, Show } from 'solid-js'
import { Boards, boardsFound, Search, useWorkEverywhere } from './Boards'
import { AT_REST } from './board-list'
import { inSection, usePhonePage } from './context'
import type { Section } from './sections'

/** The sections one below the other, as their boards stand in the hall. A search goes through them all. */
export function FestivalBoards(): JSX.Element {
  const { own, sections, text } = usePhonePage()
  const work = useWorkEverywhere()
  const [chosen, setChosen] = createSignal<Section>()
  const query = (): string => own.list.state.query

  function isOutOfRange({ phone }: Section): boolean {
    const { view } = phone.list.state
    const hasRange = Boolean(view?.pass.firstBoard ?? view?.pass.lastBoard)
    return hasRange && Boolean(view?.round) && view?.boards.length === 0 && view.rounds.length === 1
  }
  const inRange = (): Section[] => sections().filter((section) => section.phone !== own && !isOutOfRange(section))
  const only = (): Section | undefined => (query() ? undefined : inRange().find((section) => section === chosen()))
  function shown(): Section[] {
    if (query()) return inRange().filter(({ phone }) => boardsFound(phone.list.state.view, query()).length > 0)
    return inRange().filter((section) => section === (only() ?? section))
  }
  const whyNoBoards = ({ phone }: Section): string =>
    phone.state.closed?.message ?? (phone.list.state.view ? text.noRound : text.loading)

  function choose(section: Section | undefined): void {
    work(AT_REST)
    setChosen(section)
  }

  return (
    <>
      <Search />
      <Show when={inRange().length > 1}>
        <nav class="row" aria-label={text.sections}>
          <For each={[undefined, ...inRange()]}>
            {(section) => (
              <button type="button" class="button" aria-pressed={section === only()} onClick={() => choose(section)}>
                {section?.label() ?? text.allSections}
              </button>
            )}
          </For>
        </nav>
      </Show>
      <div class="phone-sections">
        <For each={shown()} fallback={<p class="muted">{text.noBoards}</p>}>
          {(section) => (
            <section class="stack" aria-label={section.label()}>
              <Show
                when={section.phone.list.state.view?.round ? section.phone.list.state.view : null}
                fallback={<p class="muted">{inSection(section, whyNoBoards(section))}</p>}
              >
                {(view) => <Boards section={section} view={view()} round={view().round ?? 0} />}
              </Show>
            </section>
          )}
        </For>
      </div>
    </>
  )
}
