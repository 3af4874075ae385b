import { type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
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
  return (
    <div>
      <div class="row">
        <h2>{t().round({ round: props.desk.number })}</h2>
        <Show when={props.desk.tournament.publishing.visibility !== 'private' && props.desk.round?.publication}>
          {(level) => <Badge tone={level() === 'draft' ? 'warning' : 'success'}>{t().badges[level()]}</Badge>}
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
