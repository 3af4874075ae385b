import { Show } from 'solid-js'
import { type List, linesIn } from '../../../core/public/list-lines'
import { Empty } from '../frame/parts'
import { SiteFrame } from '../frame/SiteFrame'
import { type Rendered, renderHtml } from '../render'
import type { Site } from '../visit'
import { dotted } from '../wording'
import { TournamentList } from './list'

/** All that the public sees of a club: never its members or its list of players. */
export interface PublicClub extends List {
  readonly name: string
  readonly about: string
}

export function renderClub(site: Site, club: PublicClub): Rendered {
  const { name, about, tournaments } = club
  const { text } = site
  return renderHtml(site, () => (
    <SiteFrame
      heading={name}
      title={dotted(name, text.tournaments)}
      description={about || text.listDescription}
      masthead={<p class="masthead-facts">{about}</p>}
      indexed={tournaments.length > 0}
    >
      <Show when={tournaments.length > 0} fallback={<Empty title={text.noTournaments} />}>
        <TournamentList lines={linesIn(club)} />
      </Show>
    </SiteFrame>
  ))
}
