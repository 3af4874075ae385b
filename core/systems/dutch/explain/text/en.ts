import { type Colour, opposite } from '../../../../model'
import { counted, listOf } from '../../../../text/catalogue'
import type { NamedRule } from '../rules'
import { bothSides, type Clash, type CriteriaText, continued } from './facts'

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

/** Each completes one of the `openings`. */
const harms = {
  byeOnHigherScore: (name: string) => `the bye would have gone to ${name}, who had more points.`,
  byeAfterMissedGames: (name: string, missed: number) =>
    `the bye would have gone to ${name}, who had already missed more games (${missed}).`,
  moreLeftOver: (names: string, group: string) =>
    `more players would have been left without an opponent in the ${group}-point group: ${names}.`,
  higherLeftOver: (name: string, group: string) =>
    `${name} would have been left without an opponent in the ${group}-point group, rather than someone with fewer points.`,
  passedBy: (name: string, group: string) =>
    `${name}, who had moved down and comes first, would have been left without an opponent in the ${group}-point group.`,
  againstWish: (names: string) => `${names} would have met, against a wish of the organiser.`,
  'beyond-two': (name: string, colour: Colour) =>
    `${name} would have had ${it(colour)} at least three times more than ${other(colour)}.`,
  'third-running': (name: string, colour: Colour) => `${name} would have had ${it(colour)} three times running.`,
  'same-colour': (names: string, colour: Colour) =>
    `${names}, both due ${it(colour)}, would have met, and more players would have missed their colour.`,
  'same-strong-colour': (names: string, colour: Colour) =>
    `${names}, both strongly due ${it(colour)}, would have met, and more players would have missed such a claim.`,
  downAgain: (name: string, round: number) =>
    `${name} would have been left over again, after moving down in round ${round}.`,
  downAfterNoGame: (name: string, round: number) =>
    `${name} would have been left over, after already scoring without a game in round ${round}.`,
  upAgain: (name: string, opponent: string, round: number) =>
    `${name} would have been paired up against ${opponent}, after already being paired up in round ${round}.`,
  forcedTogether: (names: string) => `${names} would have had to meet.`,
  stranded: (name: string) => `${name} would have had nobody left to play.`,
  unpairable: (names: string) => `there would have been no way to pair those who were left: ${names}.`,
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
  details: 'Details',
  others: (count: number) => `${count} others`,
  inRound: (name: string, round: number) => `${name} (round ${round})`,
  removedPlayer: 'a removed player',
  withVirtual: (score: string, virtual: string) => `${score} (${virtual} virtual)`,

  worseOn: (measure: string, other: string, real: string, group: string | null) =>
    `${measure}: ${other} instead of ${real}${group === null ? '' : `, when pairing the ${group}-point group`}.`,
  betterOn: (measure: string) => `That would be better on this point: ${continued('en', measure, false)}.`,
  openings: { plain: 'Then', butThen: 'But then', butInOrder: 'But with the whole group in that order,' },
  harms,
  but: (sentence: string, opensWithName: boolean) => `But ${continued('en', sentence, opensWithName)}`,
  equalButLater: 'That is just as good, but comes later in the fixed order.',
  equalButEarlier: 'That is just as good, and comes earlier in the fixed order.',
  byePreference: {
    worse: 'The bye would go against the players’ bye preferences.',
    better: 'That would suit the players’ bye preferences better.',
  },
  obstacles: {
    met: (one: string, two: string, round: number) => `${one} and ${two} have already played, in round ${round}.`,
    metAll: (name: string, games: string) => `${name} has already played ${games}.`,
    bound: (one: string, two: string, colour: Colour) => `${one} and ${two} both had to have ${it(colour)}.`,
    allBound: (names: string, colour: Colour) => `${names} all had to have ${it(colour)}.`,
    keptApart: (name: string, others: string) => `A rule of this tournament keeps ${name} apart from ${others}.`,
    hadBye: (name: string, round: number) => `${name} had the bye in round ${round}, and cannot have it again.`,
    hadWin: (name: string, round: number) =>
      `${name} cannot have the bye, after a win without playing in round ${round}.`,
    neverBye: (name: string) => `${name} is set never to get the bye.`,
    nobodyHere: (name: string) => `Then ${name} would have had nobody left to play in the group.`,
    nobodyBelow: (name: string) => `Then ${name} would have had nobody to play further down.`,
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
  onlyTwo: 'They were the only two to be paired on that score.',
  absentToo: (names: string, count: number) =>
    `${names} ${count === 1 ? 'was' : 'were'} on that score too, but not in this round’s pairing.`,
  pairedFirst: 'Whoever had moved down from a higher group was paired first',
  pairedBefore: 'More than one player had moved down, and whoever ranks higher is paired first',
  pairedWith: (name: string, opponent: string, isTop: boolean) =>
    `${name} with ${opponent}${isTop ? ' (the top of the group)' : ''}`,
  topTaken: (top: string, by: string) => `The top of the group, ${top}, went to ${by}, who had moved down too.`,
  topLeft: (top: string, name: string) => `That left the top of the group, ${top}, for ${name}.`,
  onlyTwoLeft: 'That left these two.',
  halves: (size: number, upper: string, lower: string, place: number) =>
    `The ${size} players to be paired there are split in two by starting number. ` +
    `Number ${place} of the upper half (${upper}) meets number ${place} of the lower half (${lower}).`,
  options: {
    halves: (name: string, due: string) =>
      `Normally the upper half of a group meets the lower half, which would have put ${name} against ${due}.`,
    leftOver: (name: string) =>
      `Normally the upper half of a group meets the lower half, which would have left ${name} over.`,
    top: (name: string, top: string) =>
      `Normally whoever moves down meets the top of the group, which would have put ${name} against ${top}.`,
    next: (name: string, next: string) => `Next in line for ${name} was ${next}.`,
    firstPick: (name: string, passed: string, instead: string) =>
      `${passed} ranks above ${instead}, so ${name} would normally have got ${passed} instead.`,
    moveDown: (rival: string, name: string) =>
      `Normally the last by starting number move down, which would have sent ${rival} down instead of ${name}.`,
    bye: (rival: string, name: string) =>
      `Normally the lowest-ranked player who may have it gets it, which would have been ${rival} instead of ${name}.`,
    together: (one: string, two: string) => `${one} and ${two} were both left over, and might have met each other.`,
    stop: (name: string, group: string) =>
      `${name} came down to the ${group}-point group, and might have been given an opponent there.`,
  },
  supposing: {
    pair: (one: string, two: string) => `With ${one} against ${two}.`,
    float: (name: string) => `With ${name} left over.`,
    bye: (name: string) => `With the bye for ${name}.`,
    stop: (name: string, group: string) => `With ${name} paired in the ${group}-point group.`,
    plainOrder: 'With the whole group in plain order.',
  },
  asGoodOtherwise: 'If other boards change too, that is just as good, but such a pairing is tried later.',
  takenFromAbove: (mover: string, name: string) =>
    `But ${mover} had moved down and was paired first, and ${name} was the first suitable opponent.`,
  othersFirst: 'But then other boards of the group would have changed, and those are settled first.',
  ownRuleApplied: 'A pairing rule of this event applied here.',
  askForMore: 'The arbiter can tell you more.',
  firstOfTheBest: (one: string, two: string) =>
    `So other pairings were tried, in a fixed order. The first of the best has ${one} against ${two}.`,
  askTheArbiter: 'The arbiter can tell you why it went otherwise.',
  movedDownTo: (higher: string, high: string, lower: string, low: string) =>
    `${higher}, on ${high}, was left over in a higher group and moved down to meet ${lower}, on ${low}.`,
  topOfGroup: (name: string, top: string) => `Whoever moves down meets the top of the group, so ${name} got ${top}.`,
  nextInLine: (name: string, next: string) => `Next in line for ${name} was ${next}, so they meet.`,
  aloneInGroup: (name: string, group: string) => `${name} was the only one to be paired in the ${group}-point group.`,
  nobodyInGroup: (name: string, group: string) => `${name} had nobody to play in the ${group}-point group.`,
  /** The opening of the next two sentences. */
  groupToPair: (group: string, size: number, fromAbove: number) =>
    `The ${group}-point group had ${size} players to pair` +
    (fromAbove > 0 ? `, counting ${fromAbove === 1 ? 'one' : fromAbove} who had come down from above` : ''),
  oddGroup: (opening: string) => `${opening}, so one had to move down.`,
  severalLeft: (opening: string, size: number, count: number) =>
    `${opening}. Of the ${size}, ${count} were left without an opponent and moved down.`,
  leftWith: (name: string, others: string) => `${name} could not meet ${others}, also left over.`,
  lastInGroup: (name: string) => `The last by starting number moves down first, and that was ${name}.`,
  amongTheLast: (name: string) =>
    `The last by starting number move down first, and everyone after ${name} moved down too.`,
  movedFurther: (name: string, group: string) => `${name} was left over in the ${group}-point group too, and moved on.`,
  oddField: (size: number) => `There were ${size} players to pair, so one had to have the bye.`,
  lowestScore: (name: string, score: string) => `It goes to as low a score as possible. ${name} was on ${score}.`,
  barredFromBye: (names: string) => `Ranked lower, but barred by an earlier bye or a win without playing: ${names}.`,
  lastForBye: (name: string) => `Of those who could have it, ${name} came last by score and starting number.`,
  seatedByHand: 'The organiser changed this by hand, so the pairing rules do not explain it. Ask the arbiter.',
  notes: {
    ownCategory: (name: string | null) =>
      `Each category is paired by itself, so this counts only the players ${name === null ? 'without one' : `of “${name}”`}.`,
    postponed: (games: string) => `For the pairing, a postponed game counts as played: ${games}.`,
    resultsOfThen: (names: string) =>
      `This rests on the results at the moment of pairing. An earlier result has changed since for ${names}.`,
    placesOfThen: (round: number) =>
      'These are the places of the moment of pairing. ' +
      `The ${round > 0 ? `ladder after round ${round}` : 'starting order'} has changed since.`,
    placesToday: (places: string) => `It now shows ${places}.`,
    othersByHand: 'Other boards were changed by hand afterwards. This explains the round as it was first paired.',
  },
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
  bothGetDue: (white: string, black: string) => `${white} was due White and ${black} Black, and both got that colour.`,
  onlyOneDue: (name: string, colour: Colour) => `Only ${name} was due a colour, and got it: ${it(colour)}.`,
  strongerClaim: (f: Clash) => `Both were due ${it(f.colour)}, and ${f.winner} had the stronger claim.`,
  lastDifference: (f: Clash, own: number, others: number) =>
    `Both were equally due ${it(f.colour)}. It goes to ${f.winner}, who had ${other(f.colour)} when their colours last ` +
    `differed (round ${own}${own === others ? '' : `, against round ${others} for ${f.loser}`}).`,
  higherRanked: (f: Clash) =>
    `Both were equally due ${it(f.colour)}, and their past colours do not tell them apart. ` +
    `It goes to ${f.winner}, who ranks higher.`,
  byLot: (name: string, place: number, initial: Colour, colour: Colour) =>
    `Neither had played yet. ${name} ranks higher, and is number ${place} of those who had arrived. With ${it(initial)} as the initial ` +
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
    placed: (name: string, place: number | null) => `${name} (${place === null ? 'new' : `place ${place}`})`,
    nearest: (higher: string, lower: string) =>
      `${higher} was the highest still unpaired, and ${lower} the next one available.`,
    nearestAllowed: (higher: string, lower: string) =>
      `${higher} was the highest still unpaired, and ${lower} the nearest possible opponent.`,
    newcomer: (name: string, after?: string, before?: string) =>
      `${name} was new and had no points yet. Equal totals go by rating, so ${name} was put ` +
      `${bothSides('en', after && `below ${after}`, before && `above ${before}`) || 'first'}.`,
    alreadyMet: (name: string, games: string) => `Nearer, but ${name} had already played them: ${games}.`,
    absentBetween: (count: number) =>
      `Nearer, but not in this round’s pairing: ${counted(count, 'player', 'players')}.`,
    passed: {
      'paired-higher': (names: string) => `Nearer, but already paired with someone higher: ${names}.`,
      'has-bye': (name: string) => `Nearer, but given the bye: ${name}.`,
      'kept-apart': (names: string) => `Nearer, but kept apart by a rule of this tournament: ${names}.`,
      'rest-unpairable': (names: string) => `Nearer, but then the rest could not be paired: ${names}.`,
    },
    stranded: (higher: string, instead: string, name: string) =>
      `Had ${higher} met ${instead}, ${name} would have had nobody left to play.`,
    strandedByBye: (instead: string, name: string) =>
      `With the bye for ${instead}, ${name} would have had nobody left to play.`,
    hadFullPointBye: (names: string) => `After a full-point bye, last in line for this one: ${names}.`,
    rematch: {
      gap: (names: string, round: number) =>
        `${names} also met in round ${round}, which is long enough ago to meet again.`,
      needed: (names: string, round: number) =>
        `${names} also met in round ${round}, but the round could not be paired without a rematch that recent.`,
      'own-rule': (names: string, round: number) =>
        `${names} also met in round ${round}. A pairing rule of this event made a rematch necessary.`,
    },
    fewerWhites: (name: string, own: number, others: number) =>
      `${name} has White, having had it less often: ${own} against ${others}.`,
    lowerPlace: (name: string, whites: number) =>
      `${whites === 0 ? 'Neither had had White' : `Both had had White ${times(whites)}`}, so it goes to the lower place: ${name}.`,
    bye: (name: string, byes: number, place: number | null) =>
      'It goes to the fewest byes, then the lowest place. ' +
      `${name} had had ${byes === 0 ? 'none' : byes} and was ${place === null ? 'new' : `in place ${place}`}.`,
    neededToPair: (names: string) => `Ahead in line, but without them the rest could not be paired: ${names}.`,
    noRepeats: 'The ladder is paired from the top, each with the nearest player not yet met.',
    repeatsByRule: (round: number) =>
      `The ladder is paired from the top, each with the nearest player allowed. Games up to round ${round} may be repeated.`,
    repeatsNeeded: (round: number) => `That left no pairing, so games up to round ${round} could be repeated.`,
  },
}
