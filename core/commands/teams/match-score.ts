import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Match, Settings } from '../../model'
import type { Points } from '../../model/points'

/** One team's games in a match. Its other games are draws. */
interface Tally {
  readonly won: number
  readonly lost: number
}

/** Every way in which a team can reach these game points. */
function talliesFor(total: Points, { scoring, team: { boards } }: Settings): Tally[] {
  const tallies: Tally[] = []
  for (let won = 0; won <= boards; won++) {
    for (let lost = 0; won + lost <= boards; lost++) {
      for (let forfeited = 0; forfeited <= lost; forfeited++) {
        const fromLosses = (lost - forfeited) * scoring.loss + forfeited * scoring.forfeitLoss
        if (won * scoring.win + (boards - won - lost) * scoring.draw + fromLosses === total) tallies.push({ won, lost })
      }
    }
  }
  return tallies
}

/** Why no games could give this score. It may fall short of the full total, since both players can lose a game. */
export function whyNotAScore(settings: Settings, score: NonNullable<Match['score']>): Refusal | null {
  const { scoring, team } = settings
  const most = team.boards * Math.max(scoring.win + scoring.loss, 2 * scoring.draw)
  if (score.white + score.black > most) return { code: 'match-score-is-too-high', most }
  // As a score this would be a drawn match, and earn both teams match points.
  if (Math.max(score.white, score.black) <= team.boards * scoring.forfeitLoss) return { code: 'nobody-scored', score }
  const theirs = talliesFor(score.black, settings)
  const isPossible = talliesFor(score.white, settings).some((own) =>
    theirs.some((other) => own.won <= other.lost && other.won <= own.lost),
  )
  if (isPossible) return null
  return { code: 'match-score-is-impossible', score, boards: team.boards, win: scoring.win, draw: scoring.draw }
}

/** A possible score that needs a board without its full points is more often a slip of the finger. */
export function doubtsAboutScore(settings: Settings, score: NonNullable<Match['score']>): Warning[] {
  const { scoring, team } = settings
  const allPlayed = { ...settings, scoring: { ...scoring, forfeitLoss: scoring.loss } }
  const theirs = talliesFor(score.black, allPlayed)
  const isFull = talliesFor(score.white, allPlayed).some((own) =>
    theirs.some((other) => own.won === other.lost && other.won === own.lost),
  )
  return isFull ? [] : [{ code: 'match-score-falls-short', score, boards: team.boards }]
}
