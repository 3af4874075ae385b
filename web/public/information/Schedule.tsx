import { For, type JSX, Show } from 'solid-js'
import { informationText } from '#locales/information'
import type { RoundDate } from '../../../core/model'
import { type AnnouncedSection, agreed } from '../../../core/public/information'
import type { PublicTournament } from '../../../core/public/model'
import { currentRound } from '../../../core/public/progress'
import { confirmedSchedule } from '../../../core/tournament/round-dates'
import { formatDate } from '../../ui/dates'
import { formatWeekday } from '../../ui/weekday'
import { useSite } from '../visit'

interface Timetable {
  readonly rounds: readonly RoundDate[]
  /** Empty where no round has a time. */
  readonly timeZone: string
}

function timetableOf(event: PublicTournament): Timetable {
  const rounds = confirmedSchedule(event)
  if (!rounds.some(({ date, time }) => date || time)) return { rounds: [], timeZone: '' }
  return { rounds, timeZone: rounds.some(({ time }) => time) ? event.settings.timeZone : '' }
}

/** Rounds in a row that read the same share a line, such as those that have no date yet. */
function linesOf(rounds: readonly RoundDate[]): (RoundDate & { numbers: string })[] {
  const isAlike = (one: RoundDate, other?: RoundDate): boolean => one.date === other?.date && one.time === other.time
  return rounds.flatMap((round, index) => {
    if (isAlike(round, rounds[index - 1])) return []
    const last = rounds.findIndex((each, at) => at >= index && !isAlike(each, rounds[at + 1]))
    return { ...round, numbers: last > index ? `${index + 1}–${last + 1}` : `${index + 1}` }
  })
}

function Rounds(props: Timetable): JSX.Element {
  const { language } = useSite()
  const words = informationText[language]
  return (
    <Show when={props.rounds.length > 0} fallback={<p class="muted">{words.noDates}</p>}>
      <table class="table timetable">
        <thead>
          <tr>
            <th scope="col" class="slim">
              {words.round}
            </th>
            <th scope="col">{words.date}</th>
            <Show when={props.timeZone}>
              <th scope="col" class="numeric">
                {words.time}
              </th>
            </Show>
          </tr>
        </thead>
        <tbody>
          <For each={linesOf(props.rounds)}>
            {({ numbers, date, time }) => (
              <tr>
                <th scope="row" class="slim">
                  {numbers}
                </th>
                <td classList={{ muted: !date }}>
                  {date ? `${formatWeekday(date, language)} ${formatDate(date, language)}` : words.noDate}
                </td>
                <Show when={props.timeZone}>
                  <td class="numeric">{time}</td>
                </Show>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={props.timeZone}>
        <p class="muted small">{words.timeZone({ zone: props.timeZone.replaceAll('_', ' ') })}</p>
      </Show>
    </Show>
  )
}

export function Schedule(props: { sections: readonly AnnouncedSection[]; calendar: string }): JSX.Element {
  const { text, language } = useSite()
  const hasDates = (): boolean => props.sections.some(({ event }) => confirmedSchedule(event).some(({ date }) => date))
  const hasBegun = (): boolean => props.sections.every(({ event }) => currentRound(event))
  return (
    <Show when={hasDates() || !hasBegun()}>
      <section class="card stack tight">
        <h2>{text.schedule}</h2>
        <For each={agreed(props.sections, timetableOf)}>
          {({ value, labels }) => (
            <>
              <Show when={labels.length > 0}>
                <h3>{labels.join(', ')}</h3>
              </Show>
              <Rounds {...value} />
            </>
          )}
        </For>
        <Show when={hasDates()}>
          <p class="screen-only">
            <a class="button" href={props.calendar} type="text/calendar">
              {informationText[language].addToCalendar}
            </a>
          </p>
        </Show>
      </section>
    </Show>
  )
}
