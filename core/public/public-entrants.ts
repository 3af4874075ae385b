import type { CategoryId, Player, PlayerStatus, Settings, Team } from '../model'
import { newPlayer, newTeam } from '../model/defaults'
import { categoriesOf, isShownInPublic, pairingCategoryOf } from '../tournament/categories'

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

const publicPlayer = (player: Player, settings: Settings, numbered: boolean): Player =>
  newPlayer(player.id, {
    name: player.name,
    title: player.title,
    federation: player.federation,
    club: player.club,
    fideId: player.fideId,
    fideRating: player.fideRating,
    nationalRating: player.nationalRating,
    estimatedRating: player.estimatedRating,
    pairingNumber: numbered ? player.pairingNumber : null,
    status: statusOf(player.status),
    firstRound: player.firstRound,
    categories: categoryIds(player, settings),
    extraPoints: settings.extraPoints?.counted ? player.extraPoints : 0,
    fixedTable: player.fixedTable,
  })

const lastProjected = new WeakMap<readonly Player[], { settings: Settings; numbered: boolean; shown: Player[] }>()

/** The same players give the same list, so a result costs no more among 2,000 players than among 20. */
export function publicPlayers(players: readonly Player[], settings: Settings, numbered: boolean): Player[] {
  const last = lastProjected.get(players)
  if (last?.settings === settings && last.numbered === numbered) return last.shown
  const shown = players.map((player) => publicPlayer(player, settings, numbered))
  lastProjected.set(players, { settings, numbered, shown })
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
