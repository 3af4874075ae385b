import type { Language } from '../../locales/languages'
import { byName } from '../alphabet'
import { remembered, rememberedPer } from '../maps'
import type { ByeKind, Player, Team } from '../model'
import { hasTerms, searchKey, searchTerms } from '../search'
import { teamsByPlayer } from '../tournament/teams'
import type { SheetMatch } from '../views/matches'
import type { Sheet } from '../views/round-sheet'
import type { PublicTournament } from './model'
import { currentRound } from './progress'
import { publicSheet } from './sheet'

export interface PublicSection {
  readonly slug: string
  readonly label: string
  readonly revision: string
  readonly event: PublicTournament
}

/** The round in play as it hangs on the wall, if any is published. */
export const sheetInPlay = rememberedPer((event: PublicTournament): Sheet | undefined => {
  const round = currentRound(event)
  return round && publicSheet(event, round)
})

interface TeamRound {
  readonly match?: SheetMatch
  readonly opponent?: Team
  readonly bye?: ByeKind
}

export function roundOfTeam(sheet: Sheet | undefined, { id }: Team): TeamRound {
  const match = sheet?.matches.find(({ teams }) => teams.some((team) => team.id === id))
  const bye = sheet?.teamByes.find(({ team }) => team.id === id)?.kind
  return { match, opponent: match?.teams.find((team) => team.id !== id), bye }
}

type Entrant = { readonly player: Player } | { readonly team: Team }

interface Entry {
  readonly entrant: Entrant
  /** Folded, with a space before each word. */
  readonly name: string
  /** The same with the club and the team. */
  readonly all: string
  /** The board in the round in play, or a team's match. */
  readonly number: string | undefined
}

function entriesOf(event: PublicTournament, language: Language): Entry[] {
  const sheet = sheetInPlay(event)
  const teams = teamsByPlayer(event.teams)
  const folded = remembered((text: string) => ` ${searchKey(text)}`)
  function ofTeam(team: Team): Entry {
    const match = roundOfTeam(sheet, team).match?.match
    const name = folded(team.name)
    return { entrant: { team }, name, all: name + folded(team.shortName), number: match && String(match.number) }
  }
  function ofPlayer(player: Player): Entry {
    const place = sheet?.places.get(player.id)
    const name = folded(player.name)
    const all = name + folded(player.club) + folded(teams.get(player.id)?.name ?? '')
    return { entrant: { player }, name, all, number: place?.kind === 'board' ? place.row.label : undefined }
  }
  return [...byName(event.teams, language).map(ofTeam), ...byName(event.players, language).map(ofPlayer)]
}

/** Folding the names is most of a search's work, so it is done once for each projection. */
const indexOf = rememberedPer((event: PublicTournament) =>
  remembered((language: Language) => entriesOf(event, language)),
)

export type Hit = Entrant & { readonly section: PublicSection }

const HITS_PER_PAGE = 20

export interface Found {
  /** Of all pages. */
  readonly count: number
  readonly hits: readonly Hit[]
  /** Counts from 1. A page beyond the last is the last. */
  readonly page: number
  readonly nextPage: number | null
}

/**
 * Those on the board with that number come first, then names whose words begin as typed, then any other match in a
 * name, club or team. Within each, the order is by section and by name.
 */
export function findInSections(
  sections: readonly PublicSection[],
  query: string,
  language: Language,
  askedPage: number,
): Found {
  const terms = searchTerms(query)
  const beginnings = terms.map((term) => term.map((spelling) => ` ${spelling}`))
  type Match = [PublicSection, Entrant]
  const [onBoard, beginning, others]: [Match[], Match[], Match[]] = [[], [], []]
  for (const section of sections) {
    for (const { entrant, name, all, number } of indexOf(section.event)(language)) {
      if (number === query) onBoard.push([section, entrant])
      else if (terms.length > 0 && hasTerms(all, terms)) {
        const group = hasTerms(name, beginnings) ? beginning : others
        group.push([section, entrant])
      }
    }
  }
  const matches = onBoard.concat(beginning, others)
  const lastPage = Math.ceil(matches.length / HITS_PER_PAGE)
  const page = Math.max(1, Math.min(askedPage, lastPage))
  const hits = matches
    .slice((page - 1) * HITS_PER_PAGE, page * HITS_PER_PAGE)
    .map(([section, entrant]) => ({ ...entrant, section }))
  return { count: matches.length, hits, page, nextPage: page < lastPage ? page + 1 : null }
}
