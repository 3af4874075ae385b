import { createMemo, type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { festivalText } from '#locales/festival'
import { pairingsText } from '#locales/pairings'
import { termsText } from '#locales/terms'
import { waitingFor } from '../../../core/clubs/waiting'
import { blockersOf } from '../../../core/commands/pairing/pair-round'
import { isTeamEvent } from '../../../core/systems/traits'
import { conditionsLine } from '../../../core/text/conditions'
import { describeRefusal } from '../../../core/text/refusals'
import { boardRangeOf } from '../../../core/tournament/board-numbers'
import { fitOf } from '../../../core/tournament/conditions'
import { hasLeft } from '../../../core/tournament/seating'
import { isOpen } from '../../../schema/job-status'
import { describeFailure, type LiveSection } from '../../api'
import { tournamentPath } from '../../frame/paths'
import { RoundDial, WaitsFor, waitingPath } from '../../frame/rows'
import { dotted } from '../../public/wording'
import { Badge, useLanguage, useText } from '../../ui'
import { needsBoards } from '../boards/running-on'

/** A double click on a dialog's button ends on the row below it, and would lead away from the note on what happened. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault()
}

export function SectionRow(props: { section: LiveSection }): JSX.Element {
  const [t, app, terms, pairings] = [useText(festivalText), useText(appText), useText(termsText), useText(pairingsText)]
  const language = useLanguage()
  const tournament = createMemo(() => props.section.tournament())
  const waiting = createMemo(() => waitingFor(tournament()))
  const misfits = createMemo(() => {
    const { players, settings } = tournament()
    return players.filter((player) => !hasLeft(player) && fitOf(player, settings) === 'misfit').length
  })
  const pairingNow = createMemo(() => [props.section.job()].find((job) => job && isOpen(job)))
  const address = (): string =>
    tournament().rounds.length > 0 ? waitingPath(props.section.id, waiting()) : tournamentPath(props.section.id)

  function facts(): string {
    const { settings, players, teams } = tournament()
    return dotted(
      terms().systems[settings.system],
      conditionsLine(settings, language()),
      isTeamEvent(settings) && app().teams({ count: teams.length }),
      app().players({ count: players.length }),
      settings.information.room,
      needsBoards(props.section) && t().boards(boardRangeOf(tournament())),
    )
  }

  /** Why the round that it waits for cannot be paired. */
  function hindrance(): string | undefined {
    if (waiting().for !== 'pairing') return undefined
    const [failure, [blocker]] = [props.section.job()?.error, blockersOf(tournament(), waiting().round)]
    if (blocker) return describeRefusal(blocker, language())
    return failure ? describeFailure(failure, language()) : undefined
  }

  return (
    <li class="tournament-row">
      <RoundDial paired={tournament().rounds.length} rounds={tournament().settings.roundCount} />
      <div class="tournament-summary">
        <div>
          <div class="tournament-name">
            <a href={address()} on:click={ignoreSecondClick}>
              {t().section({ label: props.section.label() })}
            </a>
          </div>
          <p class="muted small">{facts()}</p>
          <p class="field-error">{hindrance()}</p>
        </div>
        <div class="row">
          <Show when={misfits() > 0}>
            <Badge tone="warning">{t().misfits({ count: misfits() })}</Badge>
          </Show>
          <Badge>{t().visibilities[tournament().publishing.visibility]}</Badge>
          <Show when={!props.section.isArchived()} fallback={<Badge>{t().archived}</Badge>}>
            <Show when={pairingNow()} fallback={<WaitsFor waiting={waiting()} />}>
              {(job) => <Badge tone="info">{pairings().pairingNow({ round: job().round })}</Badge>}
            </Show>
          </Show>
        </div>
      </div>
    </li>
  )
}
