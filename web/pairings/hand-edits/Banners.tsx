import { For, type JSX, Show } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import { uiText } from '#locales/ui'
import type { Round } from '../../../core/model'
import { isTeamEvent } from '../../../core/systems/traits'
import { nameOf } from '../../../core/tournament/update'
import { isInLine, useTournament } from '../../api'
import { Button, formatDateTime, formatTime, Notice, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import type { Editing } from './editing'

/** The open hand edit, and what earlier ones left on record. */
export function HandEditNotices(props: { round: Round }): JSX.Element {
  const [t, language] = [useText(handEditsText), useLanguage()]
  const { outbox } = useTournament()
  /** Boards that the server does not have are shown as an alteration, though nobody has chosen to record one yet. */
  const isUndecided = (): boolean =>
    outbox
      .unsent()
      .some(
        ({ command, effect }) =>
          command.type !== 'keep-boards' && effect.rounds?.some(({ number }) => number === props.round.number),
      ) && outbox.unsent().some((unsent) => !isInLine(unsent))
  return (
    <>
      <Show when={props.round.handEdit}>
        {(open) => (
          <Notice tone="warning" title={t().openSince({ name: open().startedBy, time: formatTime(open().startedAt) })}>
            {isTeamEvent(props.round) ? t().howToEditMatches : t().howToEdit}
          </Notice>
        )}
      </Show>
      <Show when={props.round.alteration ?? props.round.reasons[0]}>
        <Notice tone="neutral">
          <Show when={props.round.alteration}>
            {(record) => (
              <p>
                {isUndecided()
                  ? t().undecided
                  : t().altered({ name: record().by, time: formatDateTime(record().at, language()) })}
              </p>
            )}
          </Show>
          <For each={props.round.reasons}>
            {(reason) => (
              <p class="small">
                <span class="muted">{formatDateTime(reason.at, language())}</span> “{reason.text}”
              </p>
            )}
          </For>
        </Notice>
      </Show>
    </>
  )
}

export function SecondStepBanner(props: { desk: Desk; editing: Editing }): JSX.Element {
  const [t, ui] = [useText(handEditsText), useText(uiText)]
  return (
    <Show when={props.editing.firstStep()}>
      {(step) => (
        <Notice
          actions={
            <Button size="small" onClick={() => props.editing.cancel()}>
              {ui().cancel} <kbd class="wide-only">Esc</kbd>
            </Button>
          }
        >
          <strong>{t().choose[step().kind]({ name: nameOf(props.desk.tournament, step().player) })}</strong>
        </Notice>
      )}
    </Show>
  )
}
