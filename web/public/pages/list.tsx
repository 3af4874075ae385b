import { For, type JSX, Show } from 'solid-js'
import { termsText } from '#locales/terms'
import type { Listing } from '../../../core/public/listing'
import { Progress } from '../frame/Progress'
import { Empty } from '../frame/parts'
import { SiteFrame } from '../frame/SiteFrame'
import { homePath, LIST_PATH } from '../links'
import { type Rendered, renderHtml } from '../render'
import { type Site, useSite } from '../visit'
import { daysOf, dotted } from '../wording'

export interface Listed extends Listing {
  readonly slug: string
}

export function TournamentList(props: { tournaments: readonly Listed[] }): JSX.Element {
  const { text, language } = useSite()
  const facts = (listed: Listed): string =>
    dotted(
      listed.city,
      daysOf(listed, language),
      termsText[language].systems[listed.system],
      text.playerCount({ count: listed.playerCount }),
    )
  return (
    <ul class="listed">
      <For each={props.tournaments}>
        {(listed) => (
          <li class="card section-heading">
            <div>
              <h2>
                <a href={homePath(listed.slug)}>{listed.name}</a>
              </h2>
              <p class="muted small">{facts(listed)}</p>
            </div>
            <Progress of={listed} />
          </li>
        )}
      </For>
    </ul>
  )
}

export interface ListPage {
  readonly tournaments: readonly Listed[]
  /** The number of the page after this one, if there is one. */
  readonly nextPage: number | null
}

export function renderList(site: Site, { tournaments, nextPage }: ListPage): Rendered {
  const { text, url } = site
  const query = url.searchParams.get('q') ?? ''
  const nothingFound = nextPage ? text.searchOlder : text.noTournamentFound
  return renderHtml(site, () => (
    <SiteFrame
      heading={text.tournaments}
      title={dotted(text.tournaments, 'Roundcall')}
      description={text.listDescription}
      masthead={<p class="masthead-facts">{text.listDescription}</p>}
      indexed
    >
      <form class="find-field" role="search" action={LIST_PATH}>
        <input
          class="input"
          type="search"
          name="q"
          value={query}
          aria-label={text.findTournament}
          placeholder={text.findTournament}
        />
        <button type="submit" class="button">
          {text.search}
        </button>
      </form>
      <Show when={tournaments.length > 0} fallback={<Empty title={query ? nothingFound : text.noTournaments} />}>
        <TournamentList tournaments={tournaments} />
      </Show>
      <Show when={nextPage}>
        <a href={`?${new URLSearchParams({ q: query, page: String(nextPage) })}`}>{text.morePages}</a>
      </Show>
    </SiteFrame>
  ))
}

/** The same for a private tournament as for one that never was. The id has the script drop what it kept of it. */
export function renderNotFound(site: Site, missing?: 'tournament'): Rendered {
  const { text } = site
  const view = (): JSX.Element => (
    <SiteFrame heading="Roundcall" title={text.notFound} description={text.notFoundHint}>
      <div id={missing && 'no-tournament'}>
        <Empty title={text.notFound} hint={text.notFoundHint} />
      </div>
    </SiteFrame>
  )
  return renderHtml(site, view, 404)
}
