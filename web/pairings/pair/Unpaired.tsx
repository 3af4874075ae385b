import Swords from 'lucide-solid/icons/swords'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { type PairingsText, pairingsText } from '#locales/pairings'
import { pairingNotices } from '../../../core/commands/pairing/notices'
import { blockersOf } from '../../../core/commands/pairing/pair-round'
import type { MissingSetting } from '../../../core/facts/details'
import type { Refusal } from '../../../core/facts/refusals'
import type { Warning } from '../../../core/facts/warnings'
import { hasFixedSchedule, isTeamEvent } from '../../../core/systems/traits'
import { describeRefusal } from '../../../core/text/refusals'
import { describeWarning } from '../../../core/text/warnings'
import { hasRole } from '../../../core/tournament/decision'
import { EmptyState, Notice, useLanguage, useText } from '../../ui'
import { type Desk, takesAttendance } from '../desk/extension'
import { headcount } from './attempt'
import { MissingResultsHint } from './MissingResultsHint'

/** The path is below the tournament's address. */
type Link = readonly [label: string, path: string]

const SECTIONS: Record<MissingSetting, string> = { name: 'event', 'round-dates': 'rounds', 'tie-breaks': 'tie-breaks' }

function linksToFix(t: PairingsText, desk: Desk, problem: Refusal | Warning): Link[] {
  const toRound = (round: number): Link[] => [[t.goToRound({ round }), `pairings/${round}`]]
  const toEntrants: Link[] = [
    isTeamEvent(desk.tournament.settings) ? [t.fix.teams, 'teams'] : [t.fix.players, 'players'],
  ]
  switch (problem.code) {
    case 'round-out-of-order':
      return toRound(problem.next)
    case 'results-missing':
    case 'hand-edit-open':
    case 'round-not-published':
      return toRound(problem.round)
    case 'set-up-incomplete':
      return problem.missing.map((setting) => [t.fix[setting], `settings#${SECTIONS[setting]}`])
    case 'too-many-rounds':
    case 'round-count-does-not-fit':
      return [[t.fix.roundCount, 'settings#rounds']]
    case 'too-few-to-pair':
    case 'players-sit-out':
      return toEntrants
    default:
      return []
  }
}

function Problem(props: { desk: Desk; problem: Refusal | Warning; sentence: string }): JSX.Element {
  const t = useText(pairingsText)
  const links = (): Link[] =>
    linksToFix(t(), props.desk, props.problem).filter(
      ([, path]) => hasRole(props.desk.role, 'editor') || path.startsWith('pairings'),
    )
  return (
    <p>
      {props.sentence}
      <For each={links()}>
        {([label, path]) => (
          <>
            {' '}
            <a href={`/tournaments/${props.desk.id}/${path}`}>{label}</a>
          </>
        )}
      </For>
    </p>
  )
}

/** A fixed schedule pairs all entrants, so only a system that pairs round by round counts who is there. */
function Ready(props: { desk: Desk }): JSX.Element {
  const t = useText(pairingsText)
  return (
    <>
      <Show when={!hasFixedSchedule(props.desk.tournament.settings)}>
        <p>{headcount(t(), props.desk.tournament)}</p>
      </Show>
      <For each={props.desk.extensions}>
        {(extension) => <Dynamic component={extension.WhenReady} desk={props.desk} />}
      </For>
    </>
  )
}

export function Unpaired(props: { desk: Desk }): JSX.Element {
  const [t, language] = [useText(pairingsText), useLanguage()]
  const isNext = (): boolean => props.desk.number === props.desk.tournament.rounds.length + 1
  const notices = createMemo(() =>
    (isNext() ? pairingNotices(props.desk.tournament) : []).filter(
      ({ code }) => code !== 'players-sit-out' || !takesAttendance(props.desk),
    ),
  )
  return (
    <>
      <Show when={props.desk.state === 'blocked'}>
        <Notice tone="warning" title={t().cannotPairYet({ round: props.desk.number })}>
          <For each={blockersOf(props.desk.tournament, props.desk.number)}>
            {(blocker) => (
              <Problem desk={props.desk} problem={blocker} sentence={describeRefusal(blocker, language())} />
            )}
          </For>
          <MissingResultsHint desk={props.desk} />
        </Notice>
      </Show>
      <Show when={notices().length > 0}>
        <Notice>
          <For each={notices()}>
            {(notice) => <Problem desk={props.desk} problem={notice} sentence={describeWarning(notice, language())} />}
          </For>
        </Notice>
      </Show>
      <Show when={!takesAttendance(props.desk)}>
        <EmptyState icon={Swords} title={t().notPaired({ round: props.desk.number })}>
          <Show when={props.desk.state === 'ready'}>
            <Ready desk={props.desk} />
          </Show>
        </EmptyState>
      </Show>
    </>
  )
}
