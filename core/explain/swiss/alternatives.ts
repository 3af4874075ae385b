import type { DutchPlayer } from '../../pairing/dutch/players'
import type { PlayerId } from '../../tournament/model'
import type { Work } from '../../work'
import { type Change, changeOf } from './diff'
import { mayMeetAny, type Obstacle, obstacleBetween, obstacleToBye, opponentsIn } from './obstacles'
import { candidatesFor, type Question } from './questions'
import type { PairedBracket, Study } from './study'
import { byeWithoutSearch, type Trial, tryFrom } from './trial'
import { candidateIn, firstBracketChanged, type Verdict, verdictOn } from './verdict'

/** What it would mean to choose another player: as the floater, for the bye, or as the opponent. */
export interface Alternative {
  readonly player: PlayerId
  readonly verdict: Verdict
  /** Null when it is impossible. */
  readonly change: Change | null
}

type Attempt = Work<Trial | Obstacle>

const INCOMPLETE: Obstacle = { rule: 'C4' }

function* floatInstead(study: Study, bracket: PairedBracket, floater: DutchPlayer, other: DutchPlayer): Attempt {
  const { input, players, bye } = study
  const { score } = bracket
  const left = opponentsIn(bracket, floater).filter((player) => player !== other)
  if (!mayMeetAny(input, floater, left)) return { rule: 'nobody-here', player: floater.id }
  const condition = { downfloaters: [{ player: other.id, from: score }], stays: [{ player: floater.id, on: score }] }
  const trial = yield* tryFrom(study, bracket, condition, score)
  if (trial) return trial
  const below = players.filter((player) => player.score < score)
  const hasWayOut = mayMeetAny(input, other, below) || (bye !== null && !obstacleToBye(input, other))
  return hasWayOut ? INCOMPLETE : { rule: 'nobody-below', player: other.id }
}

function* byeInstead(study: Study, taker: DutchPlayer, other: DutchPlayer): Attempt {
  const bracket = study.bracketOn(Math.max(taker.score, other.score))
  return (
    obstacleToBye(study.input, other) ??
    byeWithoutSearch(study, bracket, other) ??
    (yield* tryFrom(study, bracket, { bye: other.id }, null)) ??
    INCOMPLETE
  )
}

function* meeting(study: Study, one: DutchPlayer, other: DutchPlayer): Attempt {
  const bracket = study.bracketOn(Math.max(one.score, other.score))
  const condition = { forcedPairs: [[one.id, other.id] as const] }
  return (
    obstacleBetween(study.input, one, other) ??
    (yield* tryFrom(study, bracket, condition, Math.min(one.score, other.score))) ??
    INCOMPLETE
  )
}

function attempt(study: Study, question: Question, other: DutchPlayer): Attempt {
  const player = study.player(question.player)
  if (question.kind === 'float') return floatInstead(study, study.bracketOn(question.from), player, other)
  return question.kind === 'bye' ? byeInstead(study, player, other) : meeting(study, player, other)
}

/** One pairing at most: the round with this candidate forced, weighed against the real one. */
export function* alternativeWith(study: Study, question: Question, other: DutchPlayer): Work<Alternative> {
  const trial = yield* attempt(study, question, other)
  // The engine counts its searches only, and not what it takes to set them up.
  yield 20 * study.players.length
  if ('rule' in trial) return { player: other.id, verdict: { kind: 'impossible', obstacle: trial }, change: null }
  const bracket = firstBracketChanged(study, trial)
  const candidate = candidateIn(trial, bracket)
  return {
    player: other.id,
    verdict: verdictOn(study, trial, bracket, candidate),
    change: changeOf(trial, other.id, bracket.score, candidate),
  }
}

/** The question must be one that `arises` in this field. */
export function* answer(study: Study, question: Question): Work<Alternative[]> {
  const alternatives: Alternative[] = []
  for (const other of candidatesFor(study, question)) alternatives.push(yield* alternativeWith(study, question, other))
  return alternatives
}
