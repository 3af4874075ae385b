import { createMemo, For, type JSX, Show } from 'solid-js'
import { nameList } from '../../core/text/facts'
import { formatResult, type Result, type Tournament } from '../../core/tournament/model'
import { sentGamesDropped } from '../../core/tournament/restore'
import { nameOf } from '../../core/tournament/update'
import { Notice, useText } from '../ui'
import { differences } from './differences'
import { historyText } from './text'

const MOST_RESULTS_LISTED = 20

export function RestorePreview(props: { present: Tournament; saved: Tournament }): JSX.Element {
  const t = useText(historyText)
  const found = createMemo(() => differences(props.present, props.saved))
  const dropped = createMemo(() => sentGamesDropped(props.present, props.saved))
  const written = (result: Result | null): string => (result ? formatResult(result) : t().noResult)

  function lines(): string[] {
    const { results, numbersChange, settingsChange } = found()
    const rounds = (['roundsLost', 'roundsRegained', 'roundsRepaired'] as const)
      .filter((kind) => found()[kind].length > 0)
      .map((kind) => `${t().changes[kind]}: ${nameList(found()[kind].map(t().round))}`)
    const players = (['playersLost', 'playersRegained', 'playersChanged'] as const)
      .filter((kind) => found()[kind].length > 0)
      .map((kind) => `${t().changes[kind]}: ${nameList(found()[kind])}`)
    const games = results
      .slice(0, MOST_RESULTS_LISTED)
      .map(({ round, game, now, saved }) => `${t().round(round)}, ${game}: ${written(now)} → ${written(saved)}`)
    return [
      ...rounds,
      ...games,
      results.length > games.length && t().moreResults(results.length - games.length),
      ...players,
      numbersChange && t().changes.numbers,
      settingsChange && t().changes.settings,
    ].filter((line) => line !== false)
  }

  return (
    <>
      <div class="stack tight">
        <h3>{t().whatChanges}</h3>
        <ul class="history-changes">
          <For each={lines()} fallback={<li>{t().noDifference}</li>}>
            {(line) => <li>{line}</li>}
          </For>
        </ul>
      </div>
      <Show when={dropped().length > 0}>
        <Notice tone="warning" title={t().sentDropped}>
          <ul>
            <For each={dropped()}>
              {(game) => (
                <li>
                  {t().round(game.round)}, {nameOf(props.present, game.white)} – {nameOf(props.present, game.black)}
                </li>
              )}
            </For>
          </ul>
        </Notice>
      </Show>
      <p class="muted small">{t().restoreHelp}</p>
    </>
  )
}
