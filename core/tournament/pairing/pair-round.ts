import { z } from 'zod'
import type { Tournament } from '../../model'
import { playerId, roundNumber } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import type { Warning } from '../../text'
import { isBlank } from '../boards'
import type { Accepted, Context, Decision, Refused } from '../decision'
import { accept, andThen, defineCommand, following, refuse } from '../decision'
import { numbersToSettle, renumberedByRating, withAcceptedOutOfPlace } from '../numbering/out-of-place'
import { compareAnnouncement } from '../preview/announce'
import { announcementOf } from '../preview/announcements'
import { publishByRule } from '../publishing'
import { allowsPostponing, PLAIN_POSTPONEMENT } from '../results/postponed'
import { pairSchedule } from '../round-robin/pair-schedule'
import { legsOf } from '../systems'
import { pairTeams } from '../teams/pair-teams'
import { withRound } from '../update'
import { pairingBlockers, whyNotNext } from './blockers'
import { provisionalScores } from './notices'
import { pairIndividuals } from './pair-individuals'
import { whyInputIsUnsound } from './sound-input'

export const pairingOptions = z.object({
  round: roundNumber,
  /** The answer to `numbers-out-of-place`. */
  numbers: z.enum(['renumber', 'keep']).optional(),
  /** The answer to `bye-preferences-block`: whose preference gives way this round. */
  overrideByePreferences: z.array(playerId).max(MAX_PLAYERS).optional(),
})

type PairingOptions = z.output<typeof pairingOptions>

export function settleNumbers(tournament: Tournament, { round, numbers }: PairingOptions): Accepted | Refused {
  const moved = numbersToSettle(tournament)
  if (moved.length === 0) return accept(tournament, [])
  if (!numbers) return refuse({ code: 'numbers-out-of-place', round, outOfPlace: moved })
  const players = moved.map(({ player }) => player)
  if (numbers === 'renumber') {
    const isAnnounced = announcementOf(tournament, round) !== undefined
    const warnings: Warning[] = isAnnounced ? [{ code: 'renumbering-after-announcing', round }] : []
    return accept(renumberedByRating(tournament), { kind: 'renumbered', moved, players }, { warnings })
  }
  const names = moved.map(({ name }) => name)
  return accept(withAcceptedOutOfPlace(tournament, players), { kind: 'numbers-kept', round, names, players })
}

function pairBySystem(tournament: Tournament, options: PairingOptions, context: Context): Decision {
  const { system } = tournament.settings
  switch (system) {
    case 'swiss':
    case 'keizer':
      return pairIndividuals(tournament, system, options.overrideByePreferences ?? [], context)
    case 'round-robin':
      return pairSchedule(tournament, context)
    case 'team-swiss':
    case 'team-round-robin':
      return pairTeams(tournament, context)
  }
}

export function pairNextRound(tournament: Tournament, options: PairingOptions, context: Context): Decision {
  const blocker =
    whyNotNext(tournament, options.round) ?? pairingBlockers(tournament)[0] ?? whyInputIsUnsound(tournament)
  if (blocker) return refuse(blocker)
  const settled = settleNumbers(tournament, options)
  if (settled.status === 'refused') return settled
  const start = { ...settled, restorePoint: true, warnings: [...settled.warnings, ...provisionalScores(tournament)] }
  const paired = following(start, pairBySystem(settled.tournament, options, context))
  return andThen(paired, (after) => compareAnnouncement(after, options.round))
}

/** Records the blanks of the last pairing as postponed. */
export function postponeBlanks(before: Tournament): Accepted | Refused {
  if (!allowsPostponing(before.settings)) return refuse({ code: 'postponing-is-off' })
  return before.rounds.slice(-legsOf(before.settings)).reduce(
    (done, round) => {
      const blanks = round.boards.filter((board) => isBlank(board) && board.white && board.black)
      if (blanks.length === 0) return done
      const boards = round.boards.map((board) =>
        blanks.includes(board) ? { ...board, postponed: PLAIN_POSTPONEMENT } : board,
      )
      const facts = { round: round.number, boards: blanks.map(({ number }) => number) }
      return accept(
        withRound(done.tournament, { ...round, boards }),
        [...done.log, { kind: 'blanks-postponed', ...facts }],
        {
          warnings: [...done.warnings, { code: 'blanks-become-postponed', ...facts }],
        },
      )
    },
    accept(before, []),
  )
}

export const pairRound = defineCommand({
  role: 'editor',
  schema: pairingOptions.extend({ type: z.literal('pair-round'), postponeBlanks: z.boolean().optional() }),
  decide(tournament, command, context) {
    const start = command.postponeBlanks ? postponeBlanks(tournament) : accept(tournament, [])
    if (start.status === 'refused') return start
    const paired = following(start, pairNextRound(start.tournament, command, context))
    return andThen(paired, (after) => publishByRule(after, command.round))
  },
})
