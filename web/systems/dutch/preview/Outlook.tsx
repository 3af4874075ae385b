import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import type { PlayerId } from '../../../../core/model'
import { Button, nameMatcher, SearchField, useText } from '../../../ui'
import { BoardList } from './BoardList'
import { CasesDialog } from './CasesDialog'
import { KINDS, KindBadge, type ListProps, NameButton, Side } from './parts'
import type { Finished } from './sources'
import { usePrintSource } from './use-source'
import { linesByName } from './wording'

function NameList(props: ListProps): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const all = createMemo(() => linesByName(source(), props.state.preview))
  return (
    <table class="table preview-table" aria-label={t().views.names}>
      <thead>
        <tr>
          <th>{source().text.name}</th>
          <th class="slim">{source().text.board}</th>
          <th>{source().text.opponent}</th>
          <th class="slim wide-only">{t().status}</th>
        </tr>
      </thead>
      <tbody>
        <Index each={all().filter(({ player }) => props.matches(player.id))}>
          {(line) => (
            <tr data-kind={line().kind}>
              <th scope="row">
                <Show when={line().kind === 'open' || line().kind === 'colours-open'} fallback={line().player.name}>
                  <NameButton name={line().player.name} onClick={() => props.onChoose(line().player.id)} />
                </Show>
              </th>
              <td class="slim preview-number">
                {line().board} <Show when={line().colour}>{(colour) => <Side colour={colour()} />}</Show>
              </td>
              <td class="preview-opponent">{line().opponent}</td>
              <td class="slim wide-only">
                <KindBadge kind={line().kind} />
              </td>
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  )
}

const VIEWS = ['boards', 'names'] as const

/** A finished preview, by board or by name. */
export function Outlook(props: { state: Finished; isCurrent: boolean }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const [view, setView] = createSignal<(typeof VIEWS)[number]>('boards')
  const [query, setQuery] = createSignal('')
  const [chosen, setChosen] = createSignal<PlayerId>()
  const found = createMemo(() => {
    const isMatch = nameMatcher(query())
    const { players } = source().tournament
    return new Set((query() ? players.filter(({ name }) => isMatch(name)) : players).map(({ id }) => id))
  })
  const matches = (id: PlayerId): boolean => found().has(id)
  const countOf = (kind: string): number => props.state.preview.boards.filter((board) => board.kind === kind).length
  return (
    <section class="preview-outlook stack" aria-busy={!props.isCurrent}>
      <ul class="preview-counts" aria-label={t().counts}>
        <For each={KINDS}>
          {(kind) => (
            <li data-kind={kind}>
              <strong>{countOf(kind)}</strong> <span>{t().kinds[kind]}</span>
              <p class="muted small wide-only">{t().kindHelp[kind]}</p>
            </li>
          )}
        </For>
      </ul>
      <div class="row">
        <For each={VIEWS}>
          {(each) => (
            <Button aria-pressed={view() === each} onClick={() => setView(each)}>
              {t().views[each]}
            </Button>
          )}
        </For>
        <SearchField label={t().findPlayer} value={query()} onChange={setQuery} />
        <Show when={props.state.preview.openPlayers.length > 0}>
          <p class="muted small push">{t().chooseAName}</p>
        </Show>
      </div>
      <div class="table-frame">
        <Show
          when={view() === 'boards'}
          fallback={<NameList state={props.state} matches={matches} onChoose={setChosen} />}
        >
          <BoardList state={props.state} matches={matches} onChoose={setChosen} />
        </Show>
      </div>
      <Show when={chosen()} keyed>
        {(player) => <CasesDialog state={props.state} player={player} onClose={() => setChosen(undefined)} />}
      </Show>
    </section>
  )
}
