import { createMemo, Index, type JSX } from 'solid-js'
import { festivalText } from '#locales/festival'
import { groupsOf } from '../../../core/maps'
import { listOf } from '../../../core/text/lists'
import type { LiveSection } from '../../api'
import { AssumedDates } from '../../settings/AssumedDates'
import { formatDate, useLanguage, useText } from '../../ui'

const datesOf = ({ tournament }: LiveSection): string[] =>
  tournament().settings.schedule.flatMap(({ date }) => date ?? [])

/** Where the sections' dates differ the fields are blank, so each line says which days its button confirms. */
export function AssumedInSections(props: { of: readonly LiveSection[] }): JSX.Element {
  const [t, language] = [useText(festivalText), useLanguage()]
  const groups = createMemo(() => groupsOf(props.of, (section) => datesOf(section).join()))
  function leadOf(alike: readonly LiveSection[]): string {
    const labels = listOf(
      language(),
      alike.map(({ label }) => label()),
    )
    const days = [...new Set(alike.flatMap(datesOf))].map((day) => formatDate(day, language()))
    return `${t().inSections({ count: alike.length, labels })} ${days.join(', ')}.`
  }
  return (
    <Index each={groups()}>
      {(alike) => <AssumedDates of={alike()} lead={groups().length > 1 ? leadOf(alike()) : undefined} />}
    </Index>
  )
}
