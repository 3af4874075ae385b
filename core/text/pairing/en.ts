import type { MissingSetting } from '../../facts/details'
import type { Colour, PairingSystemName, PlayerId, PublicationLevel, Publishing } from '../../model'
import { counted, listOf } from '../catalogue'
import { nameList, numberList } from '../facts'

interface InRound {
  round: number
}

interface Named extends InRound {
  names: readonly string[]
}

interface OnBoard {
  board: number
  white: string
  black: string
}

interface OneSeat {
  board: number
  name: string
  colour: Colour
}

interface Position {
  position: number
  rank: string
}

const systems: Record<PairingSystemName, string> = {
  swiss: 'FIDE Dutch',
  'round-robin': 'Berger tables',
  keizer: 'Keizer',
  'team-swiss': 'FIDE team Swiss',
  'team-round-robin': 'Berger tables for teams',
}

const colours: Record<Colour, string> = { white: 'White', black: 'Black' }

const missing: Record<MissingSetting, string> = {
  name: 'a name',
  'round-dates': 'a date for each round',
  'tie-breaks': 'tie-breaks',
}

const levels: Record<PublicationLevel, string> = {
  draft: 'nothing',
  pairings: 'the pairings',
  results: 'the pairings and results',
  standings: 'the pairings, results and standings',
}

const visibilities: Record<Publishing['visibility'], string> = {
  private: 'private',
  link: 'open to anyone with the link',
  listed: 'public and listed',
}

export const en = {
  systems,
  refusals: {
    'round-already-paired': (f: InRound) => `Round ${f.round} is already paired.`,
    'round-out-of-order': (f: InRound & { next: number }) => `Round ${f.next} must be paired before round ${f.round}.`,
    'all-rounds-paired': (f: { roundCount: number }) => `Round ${f.roundCount} was the last round.`,
    'set-up-incomplete': (f: { missing: readonly MissingSetting[] }) =>
      `The tournament still needs ${listOf(
        'en',
        f.missing.map((setting) => missing[setting]),
      )}.`,
    'results-missing': (f: InRound & { boards: readonly number[] }) =>
      `Round ${f.round} has no result on ${f.boards.length > 1 ? 'boards' : 'board'} ${numberList('en', f.boards)}.`,
    'hand-edit-open': (f: InRound) => `Round ${f.round} is being changed by hand. Finish or discard those edits first.`,
    'round-not-published': (f: InRound) => `Round ${f.round} has not been published yet.`,
    'too-few-to-pair': (f: InRound) => `Round ${f.round} needs at least two participants who are present.`,
    'too-many-boards': (f: { limit: number }) => `A tournament holds at most ${f.limit} boards over all its rounds.`,
    'number-is-shared': (f: { number: number }) =>
      `Two players have pairing number ${f.number}. Give the players their numbers again on the Players page.`,
    'placed-twice': (f: InRound & { name: string }) =>
      `${f.name} is in round ${f.round} twice. Take them off one of those places with a hand edit.`,
    'no-legal-pairing': (f: InRound & { category: string | null }) =>
      `Round ${f.round} has no legal pairing${f.category ? ` in ${f.category}` : ''}. It can be paired by hand.`,
    'bye-preferences-block': (f: Named & { players: readonly PlayerId[] }) =>
      `Round ${f.round} can only be paired if one of these takes the bye after all: ${nameList(f.names)}.`,
    'not-the-last-round': (f: InRound & { last: number }) => `Only the last paired round, ${f.last}, can be unpaired.`,
    'sent-round-stays': (f: InRound) => `Round ${f.round} was sent for rating and cannot be unpaired.`,
    'round-has-results': (f: InRound) => `Round ${f.round} already has results.`,
    'schedule-is-fixed': () => 'A round robin follows its table, so pairing again would change nothing.',
    'not-chess960': () => 'This is not a Chess960 tournament.',
  },
  warnings: {
    'too-many-rounds': (f: { roundCount: number; field: number; most: number }) =>
      `A field of ${f.field} allows ${counted(f.most, 'round', 'rounds')} without a rematch, not ${f.roundCount}.`,
    'round-count-does-not-fit': (f: { roundCount: number; needed: number }) =>
      `This round robin takes ${counted(f.needed, 'round', 'rounds')}, but ${f.roundCount} are planned.`,
    'players-sit-out': (f: Named) => `Not playing in round ${f.round}: ${nameList(f.names)}.`,
    'provisional-scores': (f: { names: readonly string[] }) =>
      `Paired on a provisional score, because of a postponed game: ${nameList(f.names)}.`,
    'bye-preferences-ignored': (f: { names: readonly string[] }) =>
      `The event is FIDE-rated, so these bye preferences will not be applied: ${nameList(f.names)}.`,
    'most-pairs-are-barred': (f: InRound) => `The rules bar more than half of all possible pairs in round ${f.round}.`,
    'no-opponent-left': (f: Named) => `No opponent is left in round ${f.round} for: ${nameList(f.names)}.`,
    'round-will-be-impossible': (f: InRound) => `As things stand, round ${f.round} has no legal pairing.`,
    rematch: (f: OnBoard & { metIn: number }) =>
      `Board ${f.board}: ${f.white} and ${f.black} already played in round ${f.metIn} (C.04.1 2).`,
    'forbidden-pair': (f: OnBoard) => `Board ${f.board}: a rule of this event keeps ${f.white} and ${f.black} apart.`,
    'bye-not-allowed': (f: { name: string; since: number }) =>
      `${f.name} may not get the bye, after a bye or a win without play in round ${f.since} (C.04.1 4).`,
    'third-colour-in-a-row': (f: OneSeat) =>
      `Board ${f.board}: ${f.name} has ${colours[f.colour]} for the third time in a row (C.04.1 7).`,
    'colour-difference-too-large': (f: OneSeat) =>
      `Board ${f.board}: ${f.name} has ${colours[f.colour]} over two times more than the other colour (C.04.1 6).`,
    'both-colours-wrong': (f: OnBoard) =>
      `Board ${f.board}: ${f.white} is due Black and ${f.black} is due White (C.04.3 5.2.1).`,
    'empty-seat': (f: { board: number }) => `Board ${f.board} has an empty seat.`,
    'seated-twice': (f: { name: string }) => `${f.name} is in the round twice.`,
    'left-out': (f: { name: string }) => `${f.name} has neither a board nor a bye.`,
    'round-becomes-a-draft': (f: InRound) =>
      `Round ${f.round} is published. It becomes a draft until you publish again.`,
    'tournament-becomes-public': () => 'The tournament is private. Publishing opens it to anyone with the link.',
    'position-is-replaced': (f: Position) => `This replaces position ${f.position}, ${f.rank}.`,
  },
  log: {
    'round-paired': (f: InRound & { boards: number; system: PairingSystemName }) =>
      `Paired round ${f.round} (${systems[f.system]}): ${counted(f.boards, 'board', 'boards')}.`,
    'round-unpaired': (f: InRound & { results: number }) =>
      `Unpaired round ${f.round}${f.results > 0 ? `, with ${counted(f.results, 'result', 'results')}` : ''}.`,
    'round-published': (f: InRound & { level: PublicationLevel }) =>
      f.level === 'draft'
        ? `Took round ${f.round} back as a draft.`
        : `Published ${levels[f.level]} of round ${f.round}.`,
    'publishing-set': (f: Publishing) =>
      `Made the tournament ${visibilities[f.visibility]}. A new round shows ${levels[f.newRounds]} at first.`,
    'position-drawn': (f: InRound & Position) => `Drew position ${f.position}, ${f.rank}, for round ${f.round}.`,
  },
}
