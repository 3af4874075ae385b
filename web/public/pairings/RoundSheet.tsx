import { For, type JSX, Show } from 'solid-js'
import { whyText } from '#locales/why'
import { isExplainedInPublic } from '../../../core/public/explanations'
import { type PublicRound, shows } from '../../../core/public/model'
import { publicSheet } from '../../../core/public/sheet'
import type { Sheet } from '../../../core/views/round-sheet'
import { WhyLink } from '../explain/WhyLink'
import { PlayerName } from '../frame/PlayerName'
import { useVisit } from '../visit'
import { dotted, originOf, positionOf, startOf } from '../wording'
import { BoardTable } from './BoardTable'
import { TeamName } from './MatchHeading'
import { NameTable } from './NameTable'

function NotPlaying(props: { sheet: Sheet; round: PublicRound }): JSX.Element {
  const { text } = useVisit()
  return (
    <Show when={props.sheet.byes.length + props.sheet.teamByes.length > 0}>
      <ul class="byes" aria-label={text.notPlaying}>
        <For each={props.sheet.teamByes}>
          {(bye) => (
            <li data-player={bye.team.roster.join(' ')}>
              <TeamName team={bye.team} /> <span class="muted">· {text.byes[bye.kind]}</span>
            </li>
          )}
        </For>
        <For each={props.sheet.byes}>
          {(bye) => (
            <li data-player={bye.player.id}>
              <PlayerName player={bye.player} /> <span class="muted">· {text.byes[bye.kind]}</span>{' '}
              <WhyLink round={props.round} player={bye.player.id} />
            </li>
          )}
        </For>
      </ul>
    </Show>
  )
}

interface RoundSheetProps {
  round: PublicRound
  byName?: boolean
  /** Beside the heading. */
  actions?: JSX.Element
}

/** One round under its heading, with what paired it. */
export function RoundSheet(props: RoundSheetProps): JSX.Element {
  const { event, text, language } = useVisit()
  const sheet = (): Sheet => publicSheet(event, props.round)
  const tableRound = (): number => props.round.tableRound ?? props.round.number
  const changes = (): string =>
    dotted(
      props.round.changed && text.changed,
      tableRound() !== props.round.number && text.swapped({ round: tableRound() }),
    )
  return (
    <section class="stack tight" id={`round-${props.round.number}`}>
      <div class="section-heading">
        <div>
          <h2>{text.round({ round: props.round.number })}</h2>
          <p class="muted small">
            {dotted(startOf(event, props.round.number, language), positionOf(props.round, language))}
          </p>
        </div>
        {props.actions}
      </div>
      <Show when={changes()}>
        <p class="notice small" data-tone="warning">
          {changes()}
        </p>
      </Show>
      <Show when={!props.byName} fallback={<NameTable sheet={sheet()} />}>
        <BoardTable sheet={sheet()} round={props.round} />
        <NotPlaying sheet={sheet()} round={props.round} />
      </Show>
      <p class="muted small">
        {originOf(props.round, language)} {shows(props.round, 'results') ? '' : text.resultsLater}{' '}
        {!props.byName && isExplainedInPublic(event, props.round) && whyText[language].boardHint}
      </p>
    </section>
  )
}
