import { createMemo, For, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { previewText } from '#locales/preview'
import { formatResult, type PlayerId } from '../../../../core/model'
import { fail, ok } from '../../../../core/outcome'
import type { PlayerTable, Prospect } from '../../../../core/systems/dutch/preview/fates'
import type { GameAddress } from '../../../../core/systems/dutch/preview/question'
import { ENDINGS, type Ending } from '../../../../core/systems/dutch/preview/results'
import { type Fetchable, useFetched, useTournament } from '../../../api'
import { Dialog, Loaded, type Option, SelectField, useText } from '../../../ui'
import { casesOf, type Finished } from './sources'
import { usePrintSource } from './use-source'
import { gameAt, gameLabel, nameIn, rangeText, versus } from './wording'

function Endings(props: { endings: readonly Ending[] }): JSX.Element {
  const t = useText(previewText)
  return (
    <Show when={props.endings.length < ENDINGS.length} fallback={<span class="muted">{t().anyResult}</span>}>
      <For each={props.endings}>
        {(ending, at) => (
          <>
            {at() > 0 && ` ${t().or} `}
            <span class="preview-ending">{formatResult(ending)}</span>
          </>
        )}
      </For>
    </Show>
  )
}

function Outcome(props: { prospect: Prospect }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  return (
    <Show
      when={props.prospect.kind === 'game' && props.prospect}
      keyed
      fallback={props.prospect.kind === 'bye' ? t().bye : t().noLegalPairing}
    >
      {({ opponent, colour, boards }) => (
        <>
          {t().against({ colour: colour ?? 'byLot', opponent: nameIn(source(), opponent) })}{' '}
          <span class="muted small">
            {source().text.board} {rangeText(boards)}
          </span>
        </>
      )}
    </Show>
  )
}

/** To shorten a long table, the user can suppose a game's result. That hides its column and the rows it rules out. */
function Cases(props: { table: PlayerTable; games: readonly GameAddress[] }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const [supposed, setSupposed] = createStore<Record<string, Ending | null>>({})
  const deciding = (): GameAddress[] => props.table.decidedBy.flatMap((index) => props.games[index] ?? [])
  const keyOf = ({ round, board }: GameAddress): string => `${round} ${board}`
  const suppositions = createMemo(() => deciding().map((game) => supposed[keyOf(game)] ?? null))
  const stillOpen = <Item,>(items: readonly Item[]): Item[] => items.filter((_, at) => !suppositions()[at])
  const rows = (): PlayerTable['rows'] =>
    props.table.rows.filter((row) => suppositions().every((ending, at) => !ending || row.endings[at]?.includes(ending)))
  const options = (): Option<Ending | null>[] => [
    { value: null, label: t().suppose },
    ...ENDINGS.map((value) => ({ value, label: formatResult(value) })),
  ]
  return (
    <>
      <ul class="preview-deciding small">
        <For each={deciding()}>
          {(game) => (
            <li>
              <p>
                <span class="muted">{gameLabel(source(), game)}</span>{' '}
                <Show when={gameAt(source(), game)}>{(board) => <span>{versus(source(), board())}</span>}</Show>
              </p>
              <Show when={deciding().length > 1}>
                <SelectField
                  label={gameLabel(source(), game)}
                  hideLabel
                  value={supposed[keyOf(game)] ?? null}
                  options={options()}
                  onChange={(ending) => setSupposed(keyOf(game), ending)}
                />
              </Show>
            </li>
          )}
        </For>
      </ul>
      <section class="table-frame scrolls preview-cases" tabindex="0" aria-label={t().gets}>
        <table class="table">
          <thead>
            <tr>
              <For each={stillOpen(deciding())}>
                {(game) => <th class="slim centred">{gameLabel(source(), game)}</th>}
              </For>
              <th class="preview-outcome">{t().gets}</th>
            </tr>
          </thead>
          <tbody>
            <For each={rows()}>
              {(row) => (
                <tr>
                  <For each={stillOpen(row.endings)}>
                    {(endings) => (
                      <td class="centred">
                        <Endings endings={endings} />
                      </td>
                    )}
                  </For>
                  <td class="preview-outcome">
                    <Outcome prospect={row} />
                  </td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </section>
    </>
  )
}

/** One player's opponent and colour for each way that the deciding games can end. */
export function CasesDialog(props: { state: Finished; player: PlayerId; onClose: () => void }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const live = useTournament()
  // A table refers to the games of the preview that it was asked for, so the two are kept together.
  const casesIn = (state: Finished, player: PlayerId): Fetchable<{ table: PlayerTable; games: Finished['games'] }> => ({
    key: ['/tournaments/{id}/preview/players/{item}', live.id, player, state.stamp],
    async ask(signal) {
      const table = await casesOf(live, state, player, signal)
      return table ? ok({ table, games: state.games }) : fail({ code: 'not-in-the-preview', round: state.round })
    },
  })
  const cases = useFetched(() => casesIn(props.state, props.player), { keepsValueOn: () => false })
  return (
    <Dialog
      title={t().casesOf({ name: nameIn(source(), props.player), round: props.state.round })}
      size="wide"
      onClose={props.onClose}
    >
      <Loaded answer={cases.answer()} onRetry={cases.reload}>
        {(value) => <Cases table={value().table} games={value().games} />}
      </Loaded>
    </Dialog>
  )
}
