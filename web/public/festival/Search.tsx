import { For, type JSX, Show, untrack } from 'solid-js'
import type { Player, Team } from '../../../core/model'
import { type Found, type PublicSection, roundOfTeam, sheetInPlay } from '../../../core/public/festival'
import { provisionalSheet } from '../../../core/public/sheet'
import { titled } from '../../../core/text/names'
import { homePath, linksOf } from '../links'
import { FindField, FollowButton } from '../players/Follow'
import { BoardSquare } from '../players/NowCard'
import { useSite } from '../visit'
import { dotted, outcomeOf, placeSentence } from '../wording'

/** With a script, the hits appear as a name is typed. */
export function FindInFestival(props: { action: string; sections: readonly PublicSection[] }): JSX.Element {
  return (
    <form id="find-in-festival" class="find screen-only" role="search" action={props.action} data-keep>
      <FindField events={props.sections.map(({ event }) => event)} />
    </form>
  )
}

function Who(props: {
  section: PublicSection
  id: Player['id'] | Team['id']
  name: string
  note?: string
}): JSX.Element {
  return (
    <p>
      <a class="name" href={linksOf(props.section.slug).player(props.id)}>
        {props.name}
      </a>{' '}
      <b class="badge section-label">{props.section.label}</b> <small class="muted">{props.note}</small>
    </p>
  )
}

function PlayerHit(props: { section: PublicSection; player: Player }): JSX.Element {
  const { text, language } = useSite()
  const { section, player } = untrack(() => props)
  const [sheet, announced] = [sheetInPlay(section.event), provisionalSheet(section.event)]
  const [place, ahead] = [sheet?.places.get(player.id), announced?.places.get(player.id)]
  const club = sheet?.teams.get(player.id)?.name ?? (player.club || player.federation)
  return (
    <li data-in={homePath(section.slug)} data-player={player.id}>
      <BoardSquare place={place} />
      <div>
        <Who
          section={section}
          id={player.id}
          name={titled(player)}
          note={dotted(club, player.status !== 'active' && text.withdrawn)}
        />
        <p class="small">{sheet ? placeSentence(sheet.round.number, place, language) : text.noPairings}</p>
        <p class="small now-outcome">{outcomeOf(place, language)}</p>
        {announced && ahead && (
          <p class="small">
            <b>{text.provisional}:</b> {placeSentence(announced.round.number, ahead, language)}
          </p>
        )}
      </div>
      <FollowButton id={player.id} />
    </li>
  )
}

function TeamHit(props: { section: PublicSection; team: Team }): JSX.Element {
  const { text } = useSite()
  const { section, team } = untrack(() => props)
  const sheet = sheetInPlay(section.event)
  const { match, opponent, bye } = roundOfTeam(sheet, team)
  function sentence(): string {
    if (!sheet) return text.noPairings
    const round = sheet.round.number
    if (!match || !opponent) return text.withoutGame({ round, reason: bye ? text.byes[bye] : text.notPaired })
    return text.festival.inMatch({ round, match: String(match.match.number), opponent: opponent.name })
  }
  return (
    <li>
      <div>
        <Who section={section} id={team.id} name={team.name} note={text.team} />
        <p class="small">{sentence()}</p>
      </div>
    </li>
  )
}

export function Hits(props: { found: Found }): JSX.Element {
  const { text, url } = useSite()
  const pageOf = (page: number): string =>
    `?${new URLSearchParams({ q: url.searchParams.get('q') ?? '', page: String(page) })}`
  return (
    <>
      <p class="section-heading small">
        <span class="muted" role="status">
          {props.found.count > 0 ? text.festival.found({ count: props.found.count }) : text.nobodyFound}
        </span>
        <a href={url.pathname}>{text.festival.allSections}</a>
      </p>
      <ul class="found hits">
        <For each={props.found.hits}>{(hit) => ('team' in hit ? <TeamHit {...hit} /> : <PlayerHit {...hit} />)}</For>
      </ul>
      <Show when={props.found.nextPage} keyed>
        {(page) => (
          <a rel="next" href={pageOf(page)}>
            {text.festival.moreNames}
          </a>
        )}
      </Show>
    </>
  )
}
