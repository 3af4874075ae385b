import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { playersText } from '#locales/players'
import { rankingText } from '#locales/ranking'
import { termsText } from '#locales/terms'
import type { FileWarning } from '../../core/facts/files'
import type { Tournament } from '../../core/model'
import { formatPoints } from '../../core/model/points'
import { teamRecords } from '../../core/standings/scores/team-scores'
import { isTeamEvent } from '../../core/systems/traits'
import { describeFileWarning } from '../../core/text/files'
import { nameList } from '../../core/text/lists'
import { wasPlayed } from '../../core/tournament/boards'
import { inPairingOrder } from '../../core/tournament/numbers'
import { roundsByPlayer, totalPoints } from '../../core/tournament/player-rounds'
import { anyRated, tournamentRating } from '../../core/tournament/ratings'
import { teamsInOrder } from '../../core/tournament/teams'
import { begunRounds } from '../../core/views/progress'
import { Fold, formatDate, Notice, useLanguage, useText } from '../ui'
import './files.css'
import './styles/parts.css'

export function Facts(props: { tournament: Tournament; withSystem: boolean }): JSX.Element {
  const t = useText(filesText)
  const words = useText(playersText)
  const language = useLanguage()
  function facts(): [string, string][] {
    const { settings, players, teams, rounds } = props.tournament
    const text = t().importing
    const days = settings.schedule.flatMap(({ date }) => date ?? []).sort()
    const span = [...new Set([days[0], days.at(-1)])].flatMap((day) => (day ? formatDate(day, language()) : []))
    const games = rounds.flatMap(({ boards }) => boards).filter(wasPlayed)
    const departures = (['withdrawn', 'expelled'] as const).map((status): [string, string] => [
      words().statuses[status],
      nameList([...teams, ...players].filter((entrant) => entrant.status === status).map(({ name }) => name)),
    ])
    return [
      [text.system, props.withSystem ? termsText[language()].systems[settings.system] : ''],
      [text.players, `${players.length}`],
      [text.teams, teams.length > 0 ? `${teams.length}` : ''],
      [text.rounds, text.paired({ paired: rounds.length, planned: settings.roundCount })],
      [text.games, `${games.length}`],
      [text.dates, span.join(' – ')],
      [text.tieBreaks, settings.tieBreaks.join(', ')],
      ...departures,
    ]
  }
  return (
    <>
      <h2>{props.tournament.settings.name}</h2>
      <dl class="file-facts">
        <For each={facts().filter(([, value]) => value !== '')}>
          {([name, value]) => (
            <div>
              <dt class="muted small">{name}</dt>
              <dd>{value}</dd>
            </div>
          )}
        </For>
      </dl>
    </>
  )
}

export function Doubts(props: { warnings: readonly FileWarning[]; isComparing: boolean }): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  return (
    <>
      <Show when={props.warnings.length > 0}>
        <Notice tone="warning" title={t().importing.doubts({ count: props.warnings.length })}>
          <ul class="file-findings" tabindex="0">
            <For each={props.warnings}>{(warning) => <li>{describeFileWarning(warning, language())}</li>}</For>
          </ul>
        </Notice>
      </Show>
      <Show when={props.warnings.length === 0 && !props.isComparing}>
        <Notice tone="success">{t().importing.noDoubts}</Notice>
      </Show>
      <Show when={props.isComparing}>
        <p class="muted small" role="status">
          {t().importing.comparing}
        </p>
      </Show>
    </>
  )
}

interface EntrantTableProps {
  summary: string
  count: number
  /** Those after the number and the name. */
  headings: JSX.Element
  children: JSX.Element
}

function EntrantTable(props: EntrantTableProps): JSX.Element {
  const t = useText(filesText)
  return (
    <Fold summary={props.summary} open={props.count <= 30}>
      <div class="table-frame">
        <table class="table">
          <thead>
            <tr>
              <th class="numeric slim">{t().importing.number}</th>
              <th>{t().players.columns.name}</th>
              {props.headings}
            </tr>
          </thead>
          <tbody>{props.children}</tbody>
        </table>
      </div>
    </Fold>
  )
}

/** With the points that the chosen system and value of a bye give. */
export function TeamsRead(props: { tournament: Tournament }): JSX.Element {
  const t = useText(filesText)
  const text = useText(rankingText)
  const scores = createMemo(() => teamRecords(props.tournament, begunRounds(props.tournament)))
  return (
    <Show when={isTeamEvent(props.tournament.settings)}>
      <EntrantTable
        summary={t().importing.teamsRead}
        count={props.tournament.teams.length}
        headings={
          <>
            <th class="numeric">{text().scores.MP.name}</th>
            <th class="numeric">{text().scores.GP.name}</th>
          </>
        }
      >
        <For each={teamsInOrder(props.tournament)}>
          {({ id, name, pairingNumber }) => (
            <tr>
              <td class="numeric slim muted">{pairingNumber}</td>
              <td class="names">{name}</td>
              <td class="numeric">{formatPoints(scores().get(id)?.matchPoints ?? 0)}</td>
              <td class="numeric">{formatPoints(scores().get(id)?.gamePoints ?? 0)}</td>
            </tr>
          )}
        </For>
      </EntrantTable>
    </Show>
  )
}

export function PlayersRead(props: { tournament: Tournament }): JSX.Element {
  const t = useText(filesText)
  const histories = createMemo(() => roundsByPlayer(props.tournament, begunRounds(props.tournament)))
  const rated = createMemo(() => anyRated(props.tournament.players, props.tournament.settings.rating))
  return (
    <EntrantTable
      summary={t().importing.playersRead}
      count={props.tournament.players.length}
      headings={
        <>
          <Show when={rated()}>
            <th class="numeric">{t().importing.rating}</th>
          </Show>
          <th class="wide-only">{t().players.columns.federation}</th>
          <th class="numeric">{t().importing.points}</th>
        </>
      }
    >
      <Index each={inPairingOrder(props.tournament)}>
        {(player) => (
          <tr>
            <td class="numeric slim muted">{player().pairingNumber}</td>
            <td class="names">
              <span class="muted small">{player().title}</span> {player().name}
            </td>
            <Show when={rated()}>
              <td class="numeric">{tournamentRating(player(), props.tournament.settings.rating)}</td>
            </Show>
            <td class="wide-only">{player().federation}</td>
            <td class="numeric">{formatPoints(totalPoints(histories().get(player().id) ?? []))}</td>
          </tr>
        )}
      </Index>
    </EntrantTable>
  )
}
