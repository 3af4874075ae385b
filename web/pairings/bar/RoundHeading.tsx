import { type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { roundOf } from '../../../core/tournament/update'
import { isInLine, useTournament } from '../../api'
import { Badge, formatDate, formatDateTime, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'

export function RoundHeading(props: { desk: Desk }): JSX.Element {
  const [t, language] = [useText(pairingsText), useLanguage()]
  function planned(): string {
    const { matchFormat, schedule } = props.desk.tournament.settings
    const { number } = props.desk
    const { date, time } = schedule[number - 1] ?? {}
    const when = [date && formatDate(date, language()), time].filter(Boolean).join(', ')
    return [when, matchFormat && t().leg({ match: Math.ceil(number / 2), game: 2 - (number % 2) })]
      .filter(Boolean)
      .join(' · ')
  }
  const live = useTournament()
  /** Spectators do not have what the badge says. Online that lasts only a moment, unless a change has been refused. */
  function isWaiting(): boolean {
    const { number, round } = props.desk
    const stored = roundOf(live.confirmed(), number)
    const isStuck = live.isCutOff() || !live.outbox.unsent().every(isInLine)
    const known = stored?.pairedAt === round?.pairedAt ? stored?.publication : 'draft'
    return isStuck && known !== round?.publication
  }
  return (
    <div>
      <div class="row">
        <h2>{t().round({ round: props.desk.number })}</h2>
        <Show when={props.desk.tournament.publishing.visibility !== 'private' && props.desk.round?.publication}>
          {(level) => (
            <Badge tone={level() === 'draft' || isWaiting() ? 'warning' : 'success'}>
              {isWaiting() ? t().publishingWaits : t().badges[level()]}
            </Badge>
          )}
        </Show>
      </div>
      <p class="muted small">
        {planned()}
        <Show when={props.desk.round?.pairedAt}>
          {(at) => (
            <>
              {planned() && ' · '}
              <time dateTime={at()} title={`${formatDateTime(at(), language(), 'UTC')} UTC`}>
                {t().pairedAt({ time: formatDateTime(at(), language()) })}
              </time>
            </>
          )}
        </Show>
      </p>
    </div>
  )
}
