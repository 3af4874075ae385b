import { type JSX, Show } from 'solid-js'
import { Badge, formatDate, formatDateTime, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import { text } from '../desk/text'

export function RoundHeading(props: { desk: Desk }): JSX.Element {
  const [t, language] = [useText(text), useLanguage()]
  function planned(): string {
    const { matchFormat, schedule } = props.desk.tournament.settings
    const { number } = props.desk
    const { date, time } = schedule[number - 1] ?? {}
    const when = [date && formatDate(date, language()), time].filter(Boolean).join(', ')
    return [when, matchFormat && t().leg(Math.ceil(number / 2), 2 - (number % 2))].filter(Boolean).join(' · ')
  }
  return (
    <div>
      <div class="row">
        <h2>{t().round(props.desk.number)}</h2>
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
                {t().pairedAt(formatDateTime(at(), language()))}
              </time>
            </>
          )}
        </Show>
      </p>
    </div>
  )
}
