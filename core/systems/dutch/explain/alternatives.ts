import type { PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import type { Constraints } from '../engine/constraints'
import type { DutchPlayer } from '../engine/players'
import { type Cause, causeOfDeadEnd, causeOfDrawback } from './causes'
import { changeOf, type OtherBoards } from './diff'
import { mayMeetAny, type Obstacle, obstacleBetween, obstaclesTo, obstacleToBye, opponentsIn } from './obstacles'
import { candidatesFor, type WhyQuestion } from './questions'
import { sharedByes } from './shared-byes'
import { sharedFloats } from './shared-floats'
import type { SharedTrial } from './shared-trials'
import type { PairedBracket, Study } from './study'
import { byeWithoutSearch, SET_UP_STEPS, type Trial, tryFrom } from './trial'
import { candidateIn, firstBracketChanged, outcomeOf, type Verdict, verdictOn } from './verdict'

/** What it would mean to choose another player: as the floater, for the bye, or as the opponent. */
export interface Alternative {
  readonly player: PlayerId
  readonly verdict: Verdict
  /** Which players would have been worse off, if the verdict does not name them. Kept answers may lack it. */
  readonly cause?: Cause
  /** Null when it is impossible. */
  readonly change: OtherBoards | null
}

interface DeadEnd {
  readonly obstacle: Obstacle
  readonly cause?: Cause
}

type Attempt = Work<Trial | DeadEnd>

function* underCondition(
  study: Study,
  bracket: PairedBracket,
  condition: Constraints,
  metBy: Points | null,
  shortcut?: ReturnType<SharedTrial>,
): Attempt {
  const known = shortcut && (yield* shortcut)
  const trial = known === undefined ? yield* tryFrom(study, bracket, condition, metBy) : known
  return trial ?? { obstacle: { rule: 'C4' }, cause: causeOfDeadEnd(study, bracket, condition) }
}

function* floatInstead(
  study: Study,
  bracket: PairedBracket,
  floater: DutchPlayer,
  other: DutchPlayer,
  shared?: SharedTrial,
): Attempt {
  const { input, players, bye } = study
  const { score } = bracket
  const left = opponentsIn(bracket, floater).filter((player) => player !== other)
  if (!mayMeetAny(study, floater, left)) {
    return {
      obstacle: { rule: 'nobody-here', player: floater.id },
      cause: { obstacles: obstaclesTo(input, floater, left) },
    }
  }
  const below = players.filter((player) => player.score < score)
  const hasWayOut = mayMeetAny(study, other, below) || (bye !== null && !obstacleToBye(input, other))
  if (!hasWayOut) {
    const barred = bye && obstacleToBye(input, other)
    const obstacles = [...obstaclesTo(input, other, below), ...(barred ? [barred] : [])]
    return { obstacle: { rule: 'nobody-below', player: other.id }, cause: { obstacles } }
  }
  const condition = { downfloaters: [{ player: other.id, from: score }], stays: [{ player: floater.id, on: score }] }
  return yield* underCondition(study, bracket, condition, score, shared?.(other))
}

function* byeInstead(study: Study, taker: DutchPlayer, other: DutchPlayer, shared?: SharedTrial): Attempt {
  const bracket = study.bracketOn(Math.max(taker.score, other.score))
  const obstacle = obstacleToBye(study.input, other)
  if (obstacle) return { obstacle }
  const byHalves = shared ? null : byeWithoutSearch(study, bracket, other)
  return byHalves ?? (yield* underCondition(study, bracket, { bye: other.id }, null, shared?.(other)))
}

function* meeting(study: Study, one: DutchPlayer, other: DutchPlayer): Attempt {
  const obstacle = obstacleBetween(study.input, one, other)
  if (obstacle) return { obstacle }
  const bracket = study.bracketOn(Math.max(one.score, other.score))
  return yield* underCondition(study, bracket, { forcedPairs: [[one.id, other.id]] }, Math.min(one.score, other.score))
}

function attempt(study: Study, question: WhyQuestion, other: DutchPlayer, shared?: SharedTrial): Attempt {
  const player = study.player(question.player)
  if (question.kind === 'float') return floatInstead(study, study.bracketOn(question.from), player, other, shared)
  return question.kind === 'bye' ? byeInstead(study, player, other, shared) : meeting(study, player, other)
}

function* weigh(study: Study, tried: Attempt, subject: DutchPlayer): Work<Alternative> {
  const trial = yield* tried
  yield SET_UP_STEPS * study.players.length
  if ('obstacle' in trial) {
    const { obstacle, cause } = trial
    return { player: subject.id, verdict: { kind: 'impossible', obstacle }, ...(cause && { cause }), change: null }
  }
  const bracket = firstBracketChanged(study, trial)
  const outcome = outcomeOf(trial, bracket, candidateIn(trial, bracket))
  const verdict = verdictOn(study, trial, bracket, outcome)
  const cause = causeOfDrawback(study, verdict, { bracket, outcome, bye: trial.bye, subject })
  return {
    player: subject.id,
    verdict,
    ...(cause && { cause }),
    change: changeOf(study, trial, subject, bracket.score, outcome),
  }
}

/** Pairs the round again, at most once, with `other` chosen instead, and compares that with the real round. */
export const alternativeWith = (study: Study, question: WhyQuestion, other: DutchPlayer): Work<Alternative> =>
  weigh(study, attempt(study, question, other), other)

/** The same for any condition on one bracket that the real round does not meet. */
export const alternativeUnder = (
  study: Study,
  bracket: PairedBracket,
  condition: Constraints,
  subject: DutchPlayer,
): Work<Alternative> =>
  weigh(study, underCondition(study, bracket, condition, condition.bye ? null : bracket.score), subject)

function sharedTrial(study: Study, question: WhyQuestion, candidates: readonly DutchPlayer[]): SharedTrial | undefined {
  const player = study.player(question.player)
  if (question.kind === 'float') return sharedFloats(study, study.bracketOn(question.from), player, candidates)
  return question.kind === 'bye' ? sharedByes(study, player, candidates) : undefined
}

/**
 * The work for each candidate of a question that `arises` in this field. Each part gives the same as `alternativeWith`,
 * whichever others have run, but those that run one after another share most of their work. Finish a part before
 * starting the next.
 */
export function answerInParts(study: Study, question: WhyQuestion): Work<Alternative>[] {
  const candidates = candidatesFor(study, question)
  let shared: SharedTrial | undefined
  let sharedFrom = Infinity
  return candidates.map(function* (other, index) {
    if (index < sharedFrom) {
      shared = sharedTrial(study, question, candidates.slice(index))
      sharedFrom = index
      yield SET_UP_STEPS * study.players.length
    }
    return yield* weigh(study, attempt(study, question, other, shared), other)
  })
}
