import { For, type JSX, type ParentProps, Show } from 'solid-js'
import { whyText } from '#locales/why'
import { isExplainedInPublic } from '../../../core/public/explanations'
import { type PublicRound, shows } from '../../../core/public/model'
import { WhyLink } from '../explain/WhyLink'
import { PlayerName } from '../frame/PlayerName'
import { anchorInRound } from '../links'
import { type Part, rowsIn, type Span } from '../long-tables/cut'
import { useVisit } from '../visit'
import { dotted, originOf, positionOf, startOf } from '../wording'
import { BoardTable } from './BoardTable'
import type { BoardsAndByes, LongRound, RoundByBoard } from './long-round'
import { TeamName } from './MatchHeading'
import { NameTable } from './NameTable'

function NotPlaying(props: { of: BoardsAndByes; round: PublicRound }): JSX.Element {
  const { text } = useVisit()
  return (
    <Show when={props.of.byes.length + props.of.teamByes.length > 0}>
      <ul class="byes" aria-label={text.notPlaying}>
        <For each={props.of.teamByes}>
          {(bye) => (
            <li data-player={bye.team.roster.join(' ')} id={anchorInRound(props.round.number, bye.team.id)}>
              <TeamName team={bye.team} /> <span class="muted">· {text.byes[bye.kind]}</span>
            </li>
          )}
        </For>
        <For each={props.of.byes}>
          {(bye) => (
            <li data-player={bye.player.id} id={anchorInRound(props.round.number, bye.player.id)}>
              <PlayerName player={bye.player} /> <span class="muted">· {text.byes[bye.kind]}</span>{' '}
              <WhyLink round={props.round} player={bye.player.id} />
            </li>
          )}
        </For>
      </ul>
    </Show>
  )
}

function ByBoard(props: { of: RoundByBoard; span: Span }): JSX.Element {
  const shown = (): BoardsAndByes => props.of.within(props.span)
  return (
    <>
      <Show when={props.span.from === 0 || shown().groups.length > 0}>
        <BoardTable sheet={props.of.sheet} round={props.of.round} groups={shown().groups} />
      </Show>
      <NotPlaying of={shown()} round={props.of.round} />
    </>
  )
}

/** The rows of a round that the part in view has. */
export function RoundRows(props: { of: LongRound; part: Part }): JSX.Element {
  return (
    <Show when={props.part.get(props.of)} keyed>
      {(span) =>
        'places' in props.of ? (
          <NameTable round={props.of.round.number} places={rowsIn(props.of.places, span)} />
        ) : (
          <ByBoard of={props.of} span={span} />
        )
      }
    </Show>
  )
}

interface RoundSheetProps extends ParentProps {
  round: PublicRound
  byName?: boolean
  /** Beside the heading. */
  actions?: JSX.Element
}

/** A round's rows under its heading, with what paired it. */
export function RoundSheet(props: RoundSheetProps): JSX.Element {
  const { event, text, language } = useVisit()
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
      {props.children}
      <p class="muted small">
        {originOf(props.round, language)} {shows(props.round, 'results') ? '' : text.resultsLater}{' '}
        {!props.byName && isExplainedInPublic(event, props.round) && whyText[language].boardHint}
      </p>
    </section>
  )
}
