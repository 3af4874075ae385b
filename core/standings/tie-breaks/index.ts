import type { Standing, TeamTables } from '../scores/contest'
import { countedRating } from '../scores/participant'
import { boardCount, bottomBoardElimination, topBoardResults } from './boards'
import type { TieBreak } from './codes'
import { byValue, type Criterion, type Group } from './criterion'
import { directEncounter } from './direct-encounter'
import { averageBuchholz, buchholz, koya, opponentsMean, scheduleStrength, sonnebornBerger } from './opponents'
import * as own from './own-record'
import { averageRating, perfectPerformance, performance } from './ratings'
import { given } from './working'

function teamCriterion(tieBreak: TieBreak, teams: TeamTables): Criterion {
  const { MP, GP, primary, secondary } = teams
  const extendedEncounter = (...lastResort: Criterion[]): Criterion => {
    const scores = [primary, secondary].map((score) => ({ score, table: teams[score] }))
    return directEncounter({ scores, forfeitsAsPlayed: tieBreak.forfeitsAsPlayed, lastResort })
  }
  switch (tieBreak.name) {
    case 'MPTS':
      return byValue(own.score(MP))
    case 'GPTS':
      return byValue(own.score(GP))
    case 'MPvGP':
      return byValue(own.score(teams[secondary]))
    case 'EMMSB':
      return byValue(sonnebornBerger(MP, MP, tieBreak))
    case 'EMGSB':
      return byValue(sonnebornBerger(MP, GP, tieBreak))
    case 'EGMSB':
      return byValue(sonnebornBerger(GP, MP, tieBreak))
    case 'EGGSB':
      return byValue(sonnebornBerger(GP, GP, tieBreak))
    case 'SSSC':
      return byValue(scheduleStrength(teams[primary], teams[secondary], tieBreak))
    case 'BC':
      return boardCount(teams)
    case 'TBR':
      return topBoardResults(teams)
    case 'BBE':
      return bottomBoardElimination(teams)
    case 'EDE':
      return extendedEncounter()
    case 'EDEBT':
      return extendedEncounter(boardCount(teams), topBoardResults(teams))
    case 'EDEBB':
      return extendedEncounter(boardCount(teams), bottomBoardElimination(teams))
    case 'EDET':
      return extendedEncounter(topBoardResults(teams))
    case 'EDEB':
      return extendedEncounter(bottomBoardElimination(teams))
    default:
      throw new Error(`${tieBreak.name} is no team tie-break`)
  }
}

/** How a tie-break orders the `members` of one table. */
export function criterionFor(tieBreak: TieBreak, contest: Standing, members: Group): Criterion {
  const { teams, participants } = contest
  const { score, reversed, forfeitsAsPlayed } = tieBreak
  const table = teams && score ? teams[score] : contest.table
  switch (tieBreak.name) {
    case 'DE':
      return directEncounter({ scores: [{ score, table }], forfeitsAsPlayed, lastResort: [] })
    case 'WIN':
      // A team's win is a match won, also where game points come first.
      return byValue(own.wins(teams?.[score ?? 'MP'] ?? table))
    case 'WON':
      return byValue(own.gamesWon(table))
    case 'BPG':
      return byValue(own.gamesWithBlack(table))
    case 'BWG':
      return byValue(own.winsWithBlack(table))
    case 'PS':
      return byValue(own.progressiveScores(table, tieBreak))
    case 'REP':
      return byValue(own.roundsElectedToPlay(table))
    case 'STD':
      return byValue(own.standardPoints(table))
    case 'TPN':
      return byValue((id) => given(participants.get(id)?.pairingNumber ?? null), reversed ? 'highest' : 'lowest')
    case 'BH':
    case 'FB':
      return byValue(buchholz(table, tieBreak))
    case 'AOB':
      return byValue(averageBuchholz(table, tieBreak))
    case 'SB':
      return byValue(sonnebornBerger(table, table, tieBreak))
    case 'KS':
      return byValue(koya(table, tieBreak, members))
    case 'ARO':
      return byValue(averageRating(contest, tieBreak))
    case 'TPR':
      return byValue(performance(contest))
    case 'PTP':
      return byValue(perfectPerformance(contest))
    case 'APRO':
      return byValue(opponentsMean(table, performance(contest), 0))
    case 'APPO':
      return byValue(opponentsMean(table, perfectPerformance(contest), 0))
    case 'RTNG':
      return byValue((id) => given(countedRating(participants.get(id))), reversed ? 'lowest' : 'highest')
    default:
      if (!teams) throw new Error(`${tieBreak.name} needs teams`)
      return teamCriterion(tieBreak, teams)
  }
}
