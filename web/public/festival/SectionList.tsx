import { For, type JSX, untrack } from 'solid-js'
import { termsText } from '#locales/terms'
import { type PublicSection, sheetInPlay } from '../../../core/public/festival'
import { listingOf } from '../../../core/public/listing'
import { standingsRounds } from '../../../core/public/progress'
import { conditionsLine } from '../../../core/text/conditions'
import { Progress } from '../frame/Progress'
import { type Choice, Choices } from '../frame/parts'
import { linksOf } from '../links'
import { useSite } from '../visit'
import { dotted, startOf } from '../wording'

function Section(props: { of: PublicSection; withInformation?: boolean }): JSX.Element {
  const { text, language } = useSite()
  const { of: section, withInformation } = untrack(() => props)
  const { slug, label, event } = section
  const [links, listing, sheet] = [linksOf(slug), listingOf(event), sheetInPlay(event)]
  const pages: [string, string | false][] = [
    [text.pairings, !!sheet && links.home],
    [text.standings, standingsRounds(event).length > 0 && links.table('standings')],
    [text.players, links.players],
    [text.information, !!withInformation && links.information],
  ]
  const choices = pages.flatMap(([name, href]): Choice[] => (href ? [{ label: name, href, current: false }] : []))
  const round = Math.max(listing.round, 1)
  const start = !listing.finished && startOf(event, round, language)
  const [first, last] = [sheet?.boards[0]?.label, sheet?.boards.at(-1)?.label]
  return (
    <li class="card stack tight">
      <div class="section-heading">
        <h2>
          <a href={links.home}>{label}</a>
        </h2>
        <Progress of={listing} />
      </div>
      <p class="muted small">
        {dotted(
          conditionsLine(event.settings, language),
          termsText[language].systems[listing.system],
          text.playerCount({ count: listing.playerCount }),
        )}
      </p>
      <p class="small">
        {dotted(
          start && `${text.round({ round })}: ${start}`,
          !listing.finished && first !== last && `${text.parts.boards} ${first}–${last}`,
        )}
      </p>
      <Choices class="pills" label={listing.name} choices={choices} />
    </li>
  )
}

export function SectionList(props: { sections: readonly PublicSection[]; withInformation?: boolean }): JSX.Element {
  return (
    <ul class="section-list">
      <For each={props.sections}>{(section) => <Section of={section} withInformation={props.withInformation} />}</For>
    </ul>
  )
}
