import type { MatchExcerpt } from '../../facts/details'
import type { Match } from '../../model'
import { formatPoints, type Points } from '../../model/points'
import { counted } from '../catalogue'
import { nameList } from '../facts'

export interface MatchFacts {
  round: number
  white: string
  black: string
}

interface Named {
  names: readonly string[]
}

interface Scored {
  score: NonNullable<Match['score']>
}

interface Edited {
  round: number
  before: MatchExcerpt
  after: MatchExcerpt
  reason: string
}

export const teams = (f: MatchFacts): string => `${f.white} – ${f.black}`

export const scoreLine = (score: NonNullable<Match['score']>): string =>
  `${formatPoints(score.white)}–${formatPoints(score.black)}`

export function editLine({ before, after, reason }: Edited, notPlaying: string): string {
  const side = ({ matches, byes }: MatchExcerpt): string =>
    nameList([
      ...matches.map(({ white, black }) => `${white} – ${black}`),
      ...byes.map(({ team }) => `${team} ${notPlaying}`),
    ])
  return `${side(before) || '–'} → ${side(after)}${reason ? ` (${reason})` : ''}`
}

export const en = {
  refusals: {
    'not-a-team-event': () => 'This is not a team tournament.',
    'no-such-team': () => 'That team is not in the tournament. Someone may just have removed it.',
    'no-such-match': (f: { round: number; match: number }) => `Round ${f.round} has no match ${f.match}.`,
    'team-name-is-taken': (f: { name: string }) => `There is already a team called ${f.name}.`,
    'player-has-a-team': (f: { name: string; team: string }) => `${f.name} already plays for ${f.team}.`,
    'rosters-are-locked': () => 'FIDE mode has locked the rosters, since round 1 is paired.',
    'team-was-paired': (f: { team: string; round: number }) =>
      `${f.team} was paired in round ${f.round} and stays on record. Withdraw the team instead.`,
    'team-numbers-are-final': () => 'Team numbers are final once round 1 is paired (C.04.6 1.1.3).',
    'absent-team-forfeits': () => 'A round robin has no byes. A team that cannot come forfeits its match.',
    'match-has-results': (f: MatchFacts) => `${teams(f)} already has a result. Clear that first.`,
    'not-on-the-roster': (f: { team: string }) => `A line-up names each player once, from the roster of ${f.team}.`,
    'line-up-is-too-long': (f: { boards: number }) => `A match has only ${counted(f.boards, 'board', 'boards')}.`,
    'match-score-is-too-high': (f: { most: Points }) =>
      `A match has only ${formatPoints(f.most)} game points to share.`,
    'nobody-scored': (f: Scored) =>
      `A score of ${scoreLine(f.score)} is no drawn match. If nobody played, forfeit the match for both teams.`,
    'match-score-is-impossible': (f: Scored & { boards: number; win: Points; draw: Points }) =>
      `${counted(f.boards, 'game', 'games')} cannot end ${scoreLine(f.score)}: a win is worth ${formatPoints(f.win)} ` +
      `and a draw ${formatPoints(f.draw)}.`,
    'player-has-not-left': (f: { name: string }) => `${f.name} is still in the tournament. Change the line-up instead.`,
    'team-has-a-match': (f: { team: string }) => `${f.team} already has a match in this round.`,
  },
  warnings: {
    'teams-are-short': (f: Named & { boards: number }) =>
      `These teams cannot fill ${counted(f.boards, 'board', 'boards')} and forfeit the rest: ${nameList(f.names)}.`,
    'roster-changes-after-start': (f: { team: string }) =>
      `This changes the roster of ${f.team} after the start. Line-ups already made stay as they are.`,
    'forfeit-overrules-results': (f: MatchFacts) =>
      `${teams(f)} has results. They stay on record, but the forfeit decides the match, and any postponed game is off.`,
    'match-score-falls-short': (f: Scored & { boards: number }) =>
      `${scoreLine(f.score)} is too little for ${counted(f.boards, 'played game', 'played games')}. ` +
      'It is right only if some points went to neither team, as when both leave a board empty.',
    'teams-met-before': (f: MatchFacts & { metIn: number }) =>
      `${f.white} and ${f.black} already played in round ${f.metIn} (C.04.6 2.1.1).`,
    'teams-are-kept-apart': (f: MatchFacts) => `A rule of this event keeps ${f.white} and ${f.black} apart.`,
    'erases-match-results': (f: MatchFacts) => `This erases the results of ${teams(f)}.`,
  },
  log: {
    'teams-added': (f: Named) => `Entered ${f.names.length === 1 ? 'the team' : 'the teams'} ${nameList(f.names)}.`,
    'team-renamed': (f: { from: string; name: string }) => `Changed the name of a team: ${f.from} → ${f.name}.`,
    'team-removed': (f: { team: string }) => `Removed ${f.team} and its players.`,
    'roster-set': (f: Named & { team: string }) => `Set the roster of ${f.team}: ${nameList(f.names) || 'nobody'}.`,
    'teams-numbered': (f: Named & { byRating: boolean }) =>
      `Numbered the teams ${f.byRating ? 'by rating' : 'by hand'}: ${nameList(f.names)}.`,
    'matches-paired': (f: { round: number; matches: number }) =>
      `Paired round ${f.round} (FIDE team Swiss): ${counted(f.matches, 'match', 'matches')}.`,
    'line-up-set': (f: Named & { round: number; team: string }) =>
      `Round ${f.round}, line-up of ${f.team}: ${nameList(f.names) || 'nobody'}.`,
    'match-forfeited': (f: MatchFacts & { by: Match['forfeitedBy'] }) => {
      if (!f.by) return `Round ${f.round}, ${teams(f)}: took the forfeit back.`
      return `Round ${f.round}, ${teams(f)}: forfeited by ${f.by === 'both' ? 'both teams' : f[f.by]}.`
    },
    'match-score-set': (f: MatchFacts & Pick<Match, 'score'>) =>
      `Round ${f.round}, ${teams(f)}: ${f.score ? scoreLine(f.score) : 'score cleared'}.`,
    'matches-edited': (f: Edited) => `Changed round ${f.round} by hand: ${editLine(f, 'not playing')}.`,
  },
}
