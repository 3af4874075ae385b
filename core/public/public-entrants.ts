import type { CategoryId, Player, PlayerStatus, Settings, Team, Tournament } from '../model'
import { newPlayer, newTeam } from '../model/defaults'
import { categoriesOf, isShownInPublic, pairingCategoryOf } from '../tournament/categories'
import { extraPointsInStandings } from '../tournament/extra-points'
import { byStrengthAndName } from '../tournament/initial-order'
import { tournamentRating } from '../tournament/ratings'
import type { CountedPlayer } from '../tournament/unshown'
import { publicNamesOf } from './names'

/** Being away is a plan for rounds to come, which are not published yet. */
const statusOf = (status: PlayerStatus): PlayerStatus => (status === 'away' ? 'active' : status)

/** Resolved here, while the birth date is still known. The category a player pairs in comes first. */
function categoryIds(player: Player, settings: Settings): CategoryId[] {
  const ids = categoriesOf(player, settings).flatMap((category) =>
    isShownInPublic(category, settings) ? category.id : [],
  )
  const pairsIn = settings.pairByCategory ? pairingCategoryOf(player, settings) : undefined
  return pairsIn ? ids.slice(ids.indexOf(pairsIn.id)) : ids
}

/** What says who a player is. A FIDE ID leads to the full name. */
const identityOf = (player: Player, { settings, publishing }: Tournament): Partial<Player> => ({
  title: player.title,
  federation: player.federation,
  club: publishing.hideClubs ? '' : player.club,
  fideId: publishing.names === 'full' ? player.fideId : '',
  fideRating: player.fideRating,
  nationalRating: player.nationalRating,
  estimatedRating: player.estimatedRating,
  categories: categoryIds(player, settings),
  extraPoints: settings.extraPoints?.counted ? player.extraPoints : 0,
})

/** Only what the standings need. Extra points take in those of the rating band, which no longer applies by itself. */
function withoutIdentity(player: Player, { settings }: Tournament): Partial<CountedPlayer> {
  const categories = categoryIds(player, settings)
  const unrated = newPlayer(player.id, { name: '' })
  return {
    hidden: true,
    categories: settings.pairByCategory ? categories.slice(0, 1) : [],
    extraPoints: extraPointsInStandings(player, settings) - extraPointsInStandings(unrated, settings),
    unshown: { rating: tournamentRating(player, settings.rating), categories },
  }
}

function project(tournament: Tournament, numbered: boolean): CountedPlayer[] {
  const { players, settings, publishing } = tournament
  const names = publicNamesOf(tournament)
  const changesNames = publishing.names !== 'full' || players.some(({ hidden }) => hidden)
  const inOrder = changesNames ? players.toSorted(byStrengthAndName(settings)) : []
  const places = new Map(inOrder.map(({ id }, at) => [id, at + 1]))
  return players.map((player) => ({
    ...newPlayer(player.id, {
      name: names.get(player.id) ?? '',
      pairingNumber: numbered ? player.pairingNumber : null,
      status: statusOf(player.status),
      firstRound: player.firstRound,
      fixedTable: player.fixedTable,
    }),
    ...(player.hidden ? withoutIdentity : identityOf)(player, tournament),
    ...(changesNames && { initialPlace: places.get(player.id) }),
  }))
}

const lastProjected = new WeakMap<readonly Player[], { basis: readonly unknown[]; shown: Player[] }>()

/** The same players give the same list, so a result costs no more among 2,000 players than among 20. */
export function publicPlayers(tournament: Tournament, numbered: boolean): Player[] {
  const { players, settings, publishing } = tournament
  const basis = [settings, numbered, publishing.names, publishing.surnameFirst, publishing.hideClubs]
  const last = lastProjected.get(players)
  if (last?.basis.every((part, at) => part === basis[at])) return last.shown
  const shown = project(tournament, numbered)
  lastProjected.set(players, { basis, shown })
  return shown
}

export const publicTeam = (team: Team, numbered: boolean): Team =>
  newTeam(team.id, {
    name: team.name,
    shortName: team.shortName,
    pairingNumber: numbered ? team.pairingNumber : null,
    roster: team.roster,
    status: statusOf(team.status),
    firstRound: team.firstRound,
  })
