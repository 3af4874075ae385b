import ChevronRight from 'lucide-solid/icons/chevron-right'
import type { JSX, ParentProps } from 'solid-js'
import { festivalText } from '#locales/festival'
import { groupsOf } from '../../core/maps'
import type { Festival } from '../../schema/contracts/festival'
import type { TournamentSummary } from '../api'
import { festivalOf } from '../frame/festival-of'
import { festivalHomePath } from '../frame/paths'
import { dotted } from '../public/wording'
import { useText } from '../ui'

/** A tournament by itself, or those of a festival in its own order. */
interface Group {
  readonly id: string
  readonly festival: Festival | undefined
  readonly tournaments: readonly TournamentSummary[]
}

/** A festival stands where its first section would. */
export function grouped(all: readonly TournamentSummary[], festivals: readonly Festival[]): Group[] {
  const groupOf = ({ id }: TournamentSummary): string => festivalOf(festivals, id)?.id ?? id
  return groupsOf(all, groupOf).map((some) => {
    const id = groupOf(some[0]!)
    const festival = festivals.find((each) => each.id === id)
    const inOrder = festival?.sections.flatMap((section) => some.filter((each) => each.id === section.id))
    return { id, festival, tournaments: inOrder ?? some }
  })
}

export function FestivalGroup(props: ParentProps<{ festival: Festival }>): JSX.Element {
  const t = useText(festivalText)
  return (
    <li class="festival-group">
      <header class="tournament-summary">
        <div>
          <div class="tournament-name">
            <a href={festivalHomePath(props.festival.id)}>{props.festival.name}</a>
          </div>
          <p class="muted small">{dotted(t().festival, t().sectionCount({ count: props.festival.sections.length }))}</p>
        </div>
        <ChevronRight size={20} />
      </header>
      <ul class="tournament-list">{props.children}</ul>
    </li>
  )
}
