import { For, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import { standingsRounds } from '../../../core/public/progress'
import { type ChosenTable, chosenTable } from '../../../core/public/table-choice'
import type { Ranking } from '../../../core/standings/ranking'
import { AFFILIATIONS, tablesPassing, unknownAmong } from '../../../core/views/affiliations'
import { rankedCategories, rankings } from '../../../core/views/ranking'
import { AffiliationChoice } from '../frame/AffiliationChoice'
import { NotThere, type Signpost, toCurrentRound } from '../frame/OtherRound'
import { type Choice, Choices } from '../frame/parts'
import { affiliationsIn } from '../links'
import { useVisit, type Visit } from '../visit'
import { dotted } from '../wording'

/** Which table an address asks for, and the ways to another. */

export type Kind = 'standings' | 'crosstable'

export interface TableProps {
  kind: Kind
  chosen: ChosenTable
}

export const tablesOf = ({ event }: Visit, { afterRound, category, filter }: ChosenTable): Ranking[] =>
  tablesPassing(rankings(event, { afterRound, category: category?.id }), filter)

/** Undefined for the latest standings, whose addresses name no round. */
export const earlierRound = ({ event }: Visit, { afterRound }: ChosenTable): number | undefined =>
  afterRound === standingsRounds(event).at(-1) ? undefined : afterRound

export function titleOf(visit: Visit, { kind, chosen }: TableProps): string {
  const { text, language } = visit
  const whose = dotted(chosen.category?.name, chosen.filter.name)
  if (kind === 'crosstable') return dotted(text.crosstableAfter({ round: chosen.afterRound }), whose)
  const isFinal = tablesOf(visit, chosen).every((table) => table.final)
  return dotted(
    isFinal ? publicStandingsText[language].final : text.standingsAfter({ round: chosen.afterRound }),
    whose,
  )
}

export function Filters(props: TableProps): JSX.Element {
  const visit = useVisit()
  const { event, text, links, url } = visit
  const rounds = (): Choice[] =>
    standingsRounds(event).map((round) => ({
      label: String(round),
      name: text.round({ round }),
      href: links.table(props.kind, { round, category: props.chosen.category?.id, ...affiliationsIn(url) }),
      current: round === props.chosen.afterRound,
    }))
  const categories = (): Choice[] =>
    [undefined, ...rankedCategories(event)].map((category) => ({
      label: category?.name ?? text.everyone,
      href: links.table(props.kind, {
        round: earlierRound(visit, props.chosen),
        category: category?.id,
        ...affiliationsIn(url),
      }),
      current: category === props.chosen.category,
    }))
  return (
    <>
      <Show when={rounds().length > 1}>
        <Choices class="pills" label={text.rounds} choices={rounds()} />
      </Show>
      <Show when={categories().length > 1}>
        <Choices class="pills" label={text.categories} choices={categories()} />
      </Show>
      <div class="affiliation-choices">
        <For each={AFFILIATIONS}>
          {(kind) => <AffiliationChoice kind={kind} category={props.chosen.category?.id} />}
        </For>
      </div>
    </>
  )
}

export const chosenIn = ({ event, params, url }: Visit): ChosenTable | null =>
  chosenTable(event, params.round, url.searchParams.get('category'), affiliationsIn(url))

export const roundIn = ({ params }: Visit): number | undefined => (params.round ? Number(params.round) : undefined)

/** Says which part of the address has no table, and leads to the latest table that there is. */
export function NoTable(props: { kind: Kind }): JSX.Element {
  const visit = useVisit()
  const { event, text, language, links, url } = visit
  const round = roundIn(visit)
  const unknown = unknownAmong(event, affiliationsIn(url))
  const inCategory = chosenTable(event, null, url.searchParams.get('category'))
  function missing(): string {
    if (unknown) return publicStandingsText[language].unknown[unknown]
    return round && inCategory ? text.standingsNotOut({ round }) : text.noSuchCategory
  }
  const signpostTo = (chosen: ChosenTable): Signpost => ({
    label: titleOf(visit, { kind: props.kind, chosen }),
    href: links.table(props.kind, { category: chosen.category?.id }),
  })
  return (
    <Show
      when={inCategory ?? chosenTable(event, null, null)}
      keyed
      fallback={
        <NotThere title={text.noStandings} round={round} awaited instead={[toCurrentRound(visit, links.round)]} />
      }
    >
      {(latest) => (
        <NotThere
          title={missing()}
          round={round}
          awaited={!unknown && inCategory !== null && (round ?? 0) > latest.afterRound}
          instead={[signpostTo(latest)]}
        />
      )}
    </Show>
  )
}
