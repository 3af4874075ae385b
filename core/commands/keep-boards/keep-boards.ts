import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Tournament } from '../../model'
import { reason } from '../../model/fields'
import { MAX_ROUNDS } from '../../model/limits'
import { firstChangeableRound } from '../../systems/fide-mode'
import { compareAnnouncement } from '../../tournament/announcements'
import {
  type Accepted,
  accept,
  andThen,
  type Context,
  type Decision,
  defineCommand,
  following,
  type Refused,
  refuse,
} from '../../tournament/decision'
import { printedRoundSchema } from '../../tournament/printed-round'
import { roundOf } from '../../tournament/update'
import { pairingOptions, postponeBlanks, prepareNextRound } from '../pairing/pair-round'
import { publishByRule } from '../pairing/publishing'
import { seenRound, unpairToPairAgain } from '../pairing/unpair'
import { whyNotPrinted } from './check'
import { pairRegardless } from './pair'
import { replaceByPrinted } from './replace'

const schema = pairingOptions.extend({
  type: z.literal('keep-boards'),
  /** All that one pairing made, from `round` on: one round, both legs of a match, or the rest of a fixed schedule. */
  rounds: z.array(printedRoundSchema).min(1).max(MAX_ROUNDS),
  postponeBlanks: z.boolean().optional(),
  /** The boards come from pairing the round again. */
  again: z.boolean().optional(),
  /** `pairedAt` is null if the sender saw the round unpaired. */
  expect: seenRound,
  reason,
})

type KeepBoards = z.output<typeof schema>

const lastRoundOf = ({ round, rounds }: KeepBoards): number => round + rounds.length - 1

function whyNotReplace(tournament: Tournament, command: KeepBoards): Refusal | null {
  const rounds = tournament.rounds.slice(command.round - 1, lastRoundOf(command))
  const editing = rounds.find(({ handEdit }) => handEdit)
  if (editing) return { code: 'hand-edit-open', round: editing.number }
  return command.round < firstChangeableRound(tournament) ? { code: 'round-is-closed', round: command.round } : null
}

/** What the pairing that the command stands for does before anything else. */
function firstStep(tournament: Tournament, command: KeepBoards): Accepted | Refused {
  const { pairedAt } = command.expect
  const round = roundOf(tournament, command.round)
  if (command.again) return unpairToPairAgain(tournament, command)
  if (round ? !pairedAt || round.pairedAt !== pairedAt : pairedAt) return refuse({ code: 'stale' })
  if (!round) return command.postponeBlanks ? postponeBlanks(tournament) : accept(tournament, [])
  const refusal = whyNotReplace(tournament, command)
  return refusal ? refuse(refusal) : accept(tournament, [])
}

/** Pairs those of the printed rounds that the tournament lacks. */
function pairMissing(tournament: Tournament, command: KeepBoards, context: Context): Decision {
  const paired = tournament.rounds.length
  const unfit = whyNotPrinted(tournament, command.round, command.rounds)
  if (command.round <= paired && unfit) return refuse(unfit)
  if (lastRoundOf(command) <= paired) return accept(tournament, [])
  // The printed boards were made with the pairing numbers as they are, unless the sender had them changed.
  const options = { ...command, round: Math.max(command.round, paired + 1), numbers: command.numbers ?? 'keep' }
  const start = prepareNextRound(tournament, options)
  if (start.status === 'refused') return start
  return unfit ? refuse(unfit) : following(start, pairRegardless(start.tournament, options, context))
}

/** Pairing again leaves a draft, and a round that is already public keeps its level. */
function published(tournament: Tournament, command: KeepBoards): Accepted {
  const isNewDraft = !command.again && roundOf(tournament, command.round)?.publication === 'draft'
  const isLatest = lastRoundOf(command) === tournament.rounds.length
  return isNewDraft && isLatest ? publishByRule(tournament, command.round) : accept(tournament, [])
}

/** Gives a round the boards that were printed while the server could not be reached. */
export const keepBoards = defineCommand({
  role: 'editor',
  schema,
  decide(before, command, context) {
    const start = firstStep(before, command)
    if (start.status === 'refused') return start
    const paired = following(start, pairMissing(start.tournament, command, context))
    const kept = andThen(paired, (tournament) => replaceByPrinted(tournament, command, context))
    if (kept.status === 'accepted' && kept.log.length === 0) return kept
    const compared = andThen(kept, (tournament) => compareAnnouncement(tournament, command.round))
    const decision = andThen(compared, (tournament) => published(tournament, command))
    // Most warnings follow from the pairing, so the earlier ones wait for them and the arbiter is asked once.
    return decision.status === 'pending' ? { ...decision, warnings: [] } : decision
  },
})
