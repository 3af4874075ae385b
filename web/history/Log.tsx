import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { historyText } from '#locales/history'
import { byName } from '../../core/alphabet'
import type { PlayerId } from '../../core/model'
import { describeLogEntry } from '../../core/text/log'
import type { Language } from '../../locales/languages'
import { type LogPage, type LogQuery, type LogRow, useTournament } from '../api'
import { PlayerPicker } from '../players/PlayerPicker'
import {
  Button,
  formatDate,
  formatDateTime,
  formatTime,
  Loaded,
  type Option,
  PageHeader,
  SelectField,
  useLanguage,
  useText,
} from '../ui'
import { createLog } from './log-pages'

interface FiltersProps {
  filter: LogQuery
  actors: LogPage['actors']
  onChange: (changes: LogQuery) => void
}

function Filters(props: FiltersProps): JSX.Element {
  const t = useText(historyText)
  const language = useLanguage()
  const live = useTournament()
  const actors = createMemo((): Option<string | null>[] => [
    { value: null, label: t().byAnyone },
    ...byName(props.actors, language()).map(({ id, name }) => ({ value: id, label: name })),
  ])
  const rounds = createMemo(() => [
    { value: null, label: t().allRounds },
    ...live
      .tournament()
      .settings.schedule.map((_, index) => ({ value: index + 1, label: t().round({ round: index + 1 }) })),
  ])
  return (
    <div class="fields history-filters">
      <SelectField
        label={t().roundFilter}
        options={rounds()}
        value={props.filter.round ?? null}
        onChange={(round) => props.onChange({ round: round ?? undefined })}
      />
      <SelectField
        label={t().actorFilter}
        options={actors()}
        value={props.filter.actor ?? null}
        onChange={(actor) => props.onChange({ actor: actor ?? undefined })}
      />
      <PlayerPicker
        label={t().playerFilter}
        value={props.filter.player ? [props.filter.player as PlayerId] : []}
        onChange={(players) => props.onChange({ player: players.at(-1) })}
      />
    </div>
  )
}

/** Any change takes a moment to arrive. */
const hasWaited = ({ at, doneAt }: LogRow): boolean => Date.parse(at) - Date.parse(doneAt) > 5_000

/** As precise as it takes to tell them apart. */
function bothTimes({ at, doneAt }: LogRow, language: Language): { done: string; arrived: string } {
  const [done, arrived] = [formatTime(doneAt), formatTime(at)]
  if (formatDate(at, language) !== formatDate(doneAt, language))
    return { done: formatDateTime(doneAt, language), arrived }
  const seconds = (instant: string): string => instant.slice(16, 19)
  return done === arrived ? { done: done + seconds(doneAt), arrived: arrived + seconds(at) } : { done, arrived }
}

function Rows(props: { rows: readonly LogRow[] }): JSX.Element {
  const t = useText(historyText)
  const language = useLanguage()
  const dayOf = (row?: LogRow): string => (row ? formatDate(row.at, language()) : '')
  return (
    <ol class="card history-log">
      <For each={props.rows} fallback={<li class="muted">{t().nothingLogged}</li>}>
        {(row, index) => (
          <li>
            <Show when={dayOf(row) !== dayOf(props.rows[index() - 1])}>
              <h3>{dayOf(row)}</h3>
            </Show>
            <div class="history-row">
              <time class="muted small numeric" datetime={row.at} title={row.at}>
                {formatTime(row.at)}
              </time>
              <p>
                {describeLogEntry(row.entry, language())} <span class="muted small">{row.actor.name}</span>
                <Show when={hasWaited(row)}>
                  <span class="muted small history-waited">{t().doneEarlier(bothTimes(row, language()))}</span>
                </Show>
              </p>
            </div>
          </li>
        )}
      </For>
    </ol>
  )
}

export function Log(): JSX.Element {
  const t = useText(historyText)
  const [filter, setFilter] = createSignal<LogQuery>({})
  const log = createLog(filter)
  return (
    <section class="stack" aria-label={t().log}>
      <PageHeader title={t().log} subtitle={t().logHelp} />
      <Loaded answer={log.answer()} onRetry={log.loadNewest}>
        {(page) => (
          <>
            <Filters
              filter={filter()}
              actors={page().actors}
              onChange={(changes) => setFilter({ ...filter(), ...changes })}
            />
            <Rows rows={page().rows} />
            <Show when={page().next !== null}>
              <Button onClick={log.loadOlder}>{t().older}</Button>
            </Show>
          </>
        )}
      </Loaded>
    </section>
  )
}
