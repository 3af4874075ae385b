import { For, type JSX, Show } from 'solid-js'
import { type List, type ListLine, linesIn } from '../../../core/public/list-lines'
import { Progress } from '../frame/Progress'
import { Empty } from '../frame/parts'
import { SiteFrame } from '../frame/SiteFrame'
import { LIST_PATH } from '../links'
import { factsOf, pathOf } from '../list-wording'
import { type Rendered, renderHtml } from '../render'
import { type Site, useSite } from '../visit'
import { dotted } from '../wording'

export function TournamentList(props: { lines: readonly ListLine[] }): JSX.Element {
  const { language } = useSite()
  return (
    <ul class="listed">
      <For each={props.lines}>
        {(line) => (
          <li class="card section-heading">
            <div>
              <h2>
                <a href={pathOf(line)}>{line.name}</a>
              </h2>
              <p class="muted small">{factsOf(line, language)}</p>
            </div>
            <Progress of={line} />
          </li>
        )}
      </For>
    </ul>
  )
}

export interface ListPage extends List {
  /** The number of the page after this one, if there is one. */
  readonly nextPage: number | null
}

export function renderList(site: Site, page: ListPage): Rendered {
  const { nextPage } = page
  const lines = linesIn(page)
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
      <Show when={lines.length > 0} fallback={<Empty title={query || nextPage ? nothingFound : text.noTournaments} />}>
        <TournamentList lines={lines} />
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
