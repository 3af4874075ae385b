import { For, type JSX, Show, untrack } from 'solid-js'
import { termsText } from '#locales/terms'
import { type PublicSection, sheetInPlay } from '../../../core/public/festival'
import { listingOf } from '../../../core/public/listing'
import { standingsRounds } from '../../../core/public/progress'
import { chosenTable } from '../../../core/public/table-choice'
import { conditionsLine } from '../../../core/text/conditions'
import { rankings } from '../../../core/views/ranking'
import { Progress } from '../frame/Progress'
import { type Choice, Choices } from '../frame/parts'
import { linksOf } from '../links'
import { useSite } from '../visit'
import { dotted, startOf } from '../wording'

const LEADERS_SHOWN = 3

/** Who has won. Categories that were paired apart have no common ranking, and a long tie is left to the standings. */
function Leaders(props: { of: PublicSection }): JSX.Element {
  const { event } = untrack(() => props.of)
  const chosen = chosenTable(event, null, null)
  const [table, other] = chosen ? rankings(event, { afterRound: chosen.afterRound }) : []
  const rows = table?.final && !other ? table.rows : []
  const firstLeftOut = rows[LEADERS_SHOWN]?.rank
  const leaders = rows.slice(0, LEADERS_SHOWN).filter(({ rank }) => rank && rank !== firstLeftOut)
  return (
    <div class="small">
      <For each={leaders}>
        {({ rank, name }) => (
          <p>
            <b>{rank}.</b> <bdi>{name}</bdi>
          </p>
        )}
      </For>
    </div>
  )
}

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
  const start = startOf(event, round, language)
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
      <Show when={!listing.finished} fallback={<Leaders of={section} />}>
        <div class="small">
          <p>{start && `${text.round({ round })}: ${start}`}</p>
          <p>{first !== last && `${text.parts.boards} ${first}–${last}`}</p>
        </div>
      </Show>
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
