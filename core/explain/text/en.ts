import { counted, listOf } from '../../text/catalogue'
import { type Colour, opposite } from '../../tournament/model'
import type { NamedRule } from '../rules'
import { type Clash, type CriteriaText, continued } from './facts'

const COLOURS = { white: 'White', black: 'Black' }
const it = (colour: Colour): string => COLOURS[colour]
const other = (colour: Colour): string => COLOURS[opposite(colour)]
const times = (count: number): string => ['never', 'once', 'twice'][count] ?? `${count} times`

const criteria: CriteriaText = {
  C5: ['Score of the player with the bye', 'The bye would go to a higher score'],
  C6: ['Players who move down', 'More players would move down'],
  C7: ['Scores of those who move down', 'A higher score would move down'],
  'C8-count': ['Players left over in the next group', 'The next group would leave more players over'],
  'C8-scores': ['Scores left over in the next group', 'The next group would leave a higher score over'],
  C9: ['Unplayed rounds of the player with the bye', 'The player with the bye would have missed more games'],
  'strong-wish': ['Pairs against a strong wish', 'More pairs would go against a strong wish of the organiser'],
  C10: [
    'Topscorers or their opponents beyond a colour difference of two',
    'More topscorers or their opponents would go beyond a colour difference of two',
  ],
  C11: [
    'Topscorers or their opponents with one colour three times running',
    'More topscorers or their opponents would have one colour three times running',
  ],
  C12: ['Players who miss the colour due', 'More players would miss the colour they are due'],
  C13: ['Players who miss a strongly due colour', 'More players would miss a colour that they have had less often'],
  C14: ['Players who move down two rounds running', 'More players would move down two rounds running'],
  C15: ['Players who are paired up two rounds running', 'More players would be paired up two rounds running'],
  C16: ['Players who move down as they did two rounds ago', 'More players would move down as they did two rounds ago'],
  C17: ['Players paired up as they were two rounds ago', 'More players would be paired up as they were two rounds ago'],
  C18: [
    'Score gaps of those who moved down last round and pass this group by',
    'Someone who moved down last round would move further down',
  ],
  C19: [
    'Score gaps faced by those who were paired up last round',
    'Someone who was paired up last round would face a wider gap in score',
  ],
  C20: [
    'Score gaps of those who moved down two rounds ago and pass this group by',
    'Someone who moved down two rounds ago would move further down',
  ],
  C21: [
    'Score gaps faced by those who were paired up two rounds ago',
    'Someone who was paired up two rounds ago would face a wider gap in score',
  ],
  'weak-wish': ['Pairs against a weak wish', 'More pairs would go against a weak wish of the organiser'],
}

const rules: Record<NamedRule, string> = {
  bye: 'With an odd number to pair, one player has no game. That bye scores as a win unless the event says otherwise.',
  'equal-scores': 'Players normally meet someone on the same score.',
  unplayed: 'Only played games give a colour. Byes, absences and forfeits are struck out, and the rest closes up.',
  floats:
    'Scoregroups are paired from the top down. Whoever is left over moves down to the next group (a downfloat), ' +
    'and their opponent is paired up (an upfloat).',
  preference:
    'A player is due the colour that they have had less often, or else the one that they did not have last. ' +
    'After two in a row, or at a difference of two, the claim is absolute.',
  C1: 'Two players play each other once at most. A forfeited game does not count as played.',
  C2: 'The bye does not go to someone who has had it, or who has had the points of a win without playing.',
  C3: 'Two players who must have the same colour do not meet, except in the last round when one is a topscorer.',
  C4: 'A group must be paired in such a way that everyone who is left can still be paired.',
  C5: 'The bye goes to the lowest score that still lets everyone else be paired.',
  halves:
    'A group is ranked by score and starting number. Those who came down meet its first players, the rest play ' +
    'upper half against lower half, and the last is left over. That stands unless another pairing is better.',
  choice: 'The pairing that does best on the criteria wins. Among equals, the first in the fixed order is taken.',
  transposition: 'The lower half is rearranged first, from the last board up, so the top boards change last.',
  exchange: 'Players change halves only when no rearrangement will do: as few as possible, nearest the middle first.',
  'moved-down': 'When not all who came down can be paired in a group, the highest-ranked are tried first.',
  '5.2.1': 'If both can have the colour that they are due, they get it.',
  '5.2.2':
    'The stronger claim wins: absolute, then strong, then mild. Of two absolute ones, the wider difference wins.',
  '5.2.3': 'With equal claims, the two get the opposite of what they had when their colours last differed.',
  '5.2.4': 'If that does not decide, the higher-ranked player gets the colour due.',
  '5.2.5':
    'Before either has played, the higher-ranked player gets the colour drawn at the start if their number is odd, ' +
    'and the other colour if it is even. Only players who have arrived are counted.',
  virtual:
    'In an accelerated round some players are paired as if they had more points. The standings never count those.',
  berger: 'Each player has a starting number, and the Berger table fixes who meets whom in each round, White first.',
}

export const en = {
  criteria,
  rules,
  qualityRule: (measure: string) =>
    `${measure}: this is kept as low as possible. The criteria run from C6 to C21, and an earlier one always wins.`,
  handbook: 'FIDE Handbook',
  topics: { opponent: 'Why this opponent?', colour: 'Why this colour?', float: 'Why the float?', bye: 'Why no game?' },
  colours: COLOURS,
  chip: (round: number, colour: Colour | null) => `round ${round}: ${colour ? it(colour) : 'no game'}`,
  countsAs: 'counts as',
  none: 'none',
  removedPlayer: 'a removed player',
  withVirtual: (score: string, virtual: string) => `${score} (${virtual} virtual)`,

  worseOn: (consequence: string, other: string, real: string, group: string | null) =>
    `${consequence}: ${other} instead of ${real}${group === null ? '' : `, when pairing the ${group}-point group`}.`,
  betterOn: (measure: string, other: string, real: string) =>
    `That would be better. ${measure}: ${other} instead of ${real}.`,
  but: (sentence: string, opensWithName: boolean) => `But ${continued('en', sentence, opensWithName)}`,
  equalButLater: 'That is just as good, but comes later in the fixed order.',
  equalButEarlier: 'That is just as good, and comes earlier in the fixed order.',
  bothDue: (one: string, two: string, colour: Colour) => `${one} and ${two} were both due ${it(colour)}.`,
  earlierFloat: {
    up: (name: string, round: number) => `${name} was paired up in round ${round}.`,
    down: (name: string, round: number) => `${name} moved down in round ${round}.`,
    unplayed: (name: string, round: number) => `For ${name}, round ${round} without a game counts as moving down.`,
  },
  byePreference: {
    worse: 'The bye would go against the players’ bye preferences.',
    better: 'That would suit the players’ bye preferences better.',
  },
  obstacles: {
    met: (one: string, two: string, round: number) => `${one} and ${two} have already played, in round ${round}.`,
    bound: (one: string, two: string, colour: Colour) => `${one} and ${two} both had to have ${it(colour)}.`,
    keptApart: (one: string, two: string) => `A rule of this tournament keeps ${one} and ${two} apart.`,
    hadBye: (name: string, round: number) => `${name} had the bye in round ${round}, and cannot have it again.`,
    hadWin: (name: string, round: number) =>
      `${name} cannot have the bye, after a win without playing in round ${round}.`,
    neverBye: (name: string) => `${name} is set never to get the bye.`,
    nobodyHere: (name: string) => `Then there would be nobody in the group whom ${name} may meet.`,
    nobodyBelow: (name: string) => `There is nobody further down whom ${name} may meet.`,
    incomplete: 'Then the players who were still unpaired could not all have been paired.',
  },
  steps: {
    movedDown: (earlier: string, later: string) => `Of those who came down, ${earlier} is paired here before ${later}.`,
    opponent: (player: string, earlier: string, later: string) =>
      `${player} came down, and is tried against ${earlier} before ${later}.`,
    transposition: (player: string, earlier: string, later: string) =>
      `In rearranging the lower half, ${player} is tried against ${earlier} before ${later}.`,
    leftOver: (name: string) => `Only a later rearrangement leaves ${name} over.`,
    exchange: (swap: string) => `Exchanging players between the halves (${swap}) comes after every rearrangement.`,
    laterExchange: (earlier: string, later: string) =>
      `Both need an exchange between the halves, and ${earlier} is tried before ${later}.`,
  },

  allLevel: 'In round 1 everyone is level, so the starting numbers decide.',
  sameScore: (one: string, two: string, score: string) => `${one} and ${two} were both in the ${score}-point group.`,
  virtualCounts: 'The groups of this round were made with virtual points.',
  onlyTwo: 'They were the only two on that score.',
  onlyTwoLeft: 'They were the two left in that group, once those from above had their opponents.',
  halves: (size: number, upper: string, lower: string, place: number) =>
    `The ${size} players to be paired there are split in two by starting number. ` +
    `Number ${place} of the upper half (${upper}) meets number ${place} of the lower half (${lower}).`,
  halvesWouldGive: (name: string, due: string) =>
    `The upper half of a group meets the lower half, which would have put ${name} against ${due}.`,
  halvesWouldLeave: (name: string) =>
    `The upper half of a group meets the lower half, which would have left ${name} over.`,
  firstOfTheBest: (one: string, two: string) =>
    `The first of the best pairings of the group has ${one} against ${two}.`,
  askTheArbiter: 'The arbiter can tell you why it went otherwise.',
  movedDownTo: (higher: string, high: string, lower: string, low: string) =>
    `${higher}, on ${high}, was left over in a higher group and moved down to meet ${lower}, on ${low}.`,
  firstInLine: (higher: string, lower: string) =>
    `Whoever moves down meets the top of the group, and ${lower} was first in line for ${higher}.`,
  wasFirstInLine: (higher: string, due: string) =>
    `Whoever moves down meets the top of the group, which would have put ${higher} against ${due}.`,
  aloneInGroup: (name: string, group: string) => `${name} was alone in the ${group}-point group.`,
  nobodyInGroup: (name: string, group: string) =>
    `${name} could meet nobody in the ${group}-point group: each was an earlier opponent or had to have the same colour.`,
  oddGroup: (group: string, size: number) => `The ${group}-point group had ${size} players, so one had to move down.`,
  severalLeft: (group: string, size: number, count: number) =>
    `Of the ${size} players in the ${group}-point group, ${count} were left without an opponent and moved down.`,
  countingThoseAbove: 'That counts anyone who had come down from above.',
  lastInGroup: (name: string) => `The last by starting number move down first, and ${name} was next in line.`,
  wouldMoveDown: (rival: string, name: string) =>
    `The last by starting number move down first, which would have sent ${rival} down instead of ${name}.`,
  movedFurther: (name: string) => `${name} was left over in the next group too, and moved on.`,
  oddField: (size: number) => `There were ${size} players to pair, so one had to have the bye.`,
  lowestScore: (name: string, score: string) => `It goes to as low a score as possible. ${name} was on ${score}.`,
  barredFromBye: (names: string) => `Ranked lower, but barred by an earlier bye or a win without playing: ${names}.`,
  lastForBye: (name: string) => `Of those who could have it, ${name} came last by score and starting number.`,
  wouldGetBye: (rival: string, name: string) =>
    `The lowest-ranked player is tried first, which would have given it to ${rival} instead of ${name}.`,
  seatedByHand: 'The organiser changed this by hand, so the pairing rules do not explain it. Ask the arbiter.',
  othersSeatedByHand: 'Other boards were changed by hand afterwards. This explains the round as it was first paired.',
  scoresOfThen: 'These are the scores of the moment of pairing. An earlier result has changed since.',
  secondLeg: (round: number) =>
    `This is the second game of a match: the pairing of round ${round}, with colours reversed.`,

  due: {
    alternation: (name: string, colour: Colour) =>
      `${name} was due ${it(colour)}, after ${other(colour)} in the last game.`,
    'one-more': (name: string, colour: Colour) =>
      `${name} was strongly due ${it(colour)}, having had ${other(colour)} more often.`,
    'two-running': (name: string, colour: Colour) =>
      `${name} had an absolute claim to ${it(colour)}, after ${other(colour)} twice running.`,
    'two-more': (name: string, colour: Colour) =>
      `${name} had an absolute claim to ${it(colour)}, having had ${other(colour)} at least two times more.`,
  },
  noGameYet: (name: string) => `${name} had not played yet, and was due no colour.`,
  skipped: (name: string, rounds: readonly number[]) =>
    `The colour due to ${name} skips ${rounds.length > 1 ? 'rounds' : 'round'} ${listOf('en', rounds)}, without a game.`,
  bothGetDue: 'Both got the colour that they were due.',
  onlyOneDue: (name: string, colour: Colour) => `Only ${name} was due a colour, and got it: ${it(colour)}.`,
  strongerClaim: (f: Clash) => `Both were due ${it(f.colour)}, and ${f.winner} had the stronger claim.`,
  lastDifference: (f: Clash, own: number, others: number) =>
    `Both were equally due ${it(f.colour)}. It goes to ${f.winner}, who had ${other(f.colour)} when their colours last ` +
    `differed (round ${own}${own === others ? '' : `, against round ${others} for ${f.loser}`}).`,
  higherRanked: (f: Clash) =>
    `Both were equally due ${it(f.colour)}, and their past colours do not tell them apart. ` +
    `It goes to ${f.winner}, who ranks higher.`,
  byLot: (name: string, place: number, initial: Colour, colour: Colour) =>
    `Neither had played yet. ${name} ranks higher and counts as number ${place}. With ${it(initial)} as the initial ` +
    `colour, an ${place % 2 === 1 ? 'odd' : 'even'} number gets ${it(colour)}.`,
  coloursNotByRule: 'The board has the colours the other way round. This is what the rules say:',

  berger: {
    round: (size: number, round: number, cycle: number) =>
      `This is round ${round} of the Berger table for ${size} players${cycle > 1 ? `, in cycle ${cycle}` : ''}.`,
    swapped: (round: number) => `These games were first scheduled as round ${round}.`,
    reversed: 'In this round the table’s colours are reversed, so that each pair has both.',
    finished: 'This group has played its whole schedule.',
    numbers: (white: string, one: number, black: string, two: number) =>
      `The table pairs number ${one} (${white}) with number ${two} (${black}).`,
    entry: (entry: string) => `The table lists this game as ${entry}, White first.`,
    rests: (name: string, number: number) =>
      `In an odd field one player rests, and this is the turn of number ${number} (${name}).`,
  },
  keizer: {
    nearest: (higher: string, high: number, lower: string, low: number) =>
      `${higher} (place ${high}) was the highest still unpaired, and ${lower} (place ${low}) the next on the ladder.`,
    nearestAllowed: (higher: string, high: number, lower: string, low: number) =>
      `${higher} (place ${high}) was the highest still unpaired, and ${lower} (place ${low}) the nearest possible opponent.`,
    passed: {
      inRound: (name: string, round: number) => `${name} (round ${round})`,
      'already-met': (names: string) => `Nearer, but already played: ${names}.`,
      'kept-apart': (names: string) => `Nearer, but kept apart by a rule of this tournament: ${names}.`,
      'rest-unpairable': (names: string) => `Nearer, but then the rest could not be paired: ${names}.`,
      withheld: (names: string) => `Passed over, so that everyone could be paired under the club’s rules: ${names}.`,
    },
    rematch: (round: number) => `They also met in round ${round}.`,
    fewerWhites: (name: string, own: number, others: number) =>
      `${name} has White, having had it less often: ${own} against ${others}.`,
    lowerPlace: (name: string, whites: number) =>
      `${whites === 0 ? 'Neither had had White' : `Both had had White ${times(whites)}`}, so it goes to the lower place: ${name}.`,
    bye: (name: string, byes: number, place: number) =>
      `It goes to the fewest byes, then the lowest place. ${name} had had ${counted(byes, 'bye', 'byes')} and was in place ${place}.`,
    neededToPair: (names: string) => `Ahead in line, but without them the rest could not be paired: ${names}.`,
    noRepeats: 'The ladder is paired from the top, each with the nearest player not yet met.',
    repeatsByRule: (round: number) =>
      `The ladder is paired from the top, each with the nearest player allowed. Games up to round ${round} may be repeated.`,
    repeatsNeeded: (round: number) => `That left no pairing, so games up to round ${round} could be repeated.`,
  },
}
