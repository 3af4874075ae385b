import { z } from 'zod'
import type { LogEntry } from '../../facts/log'
import type { Warning } from '../../facts/warnings'
import {
  NAME_FORMS,
  PUBLICATION_LEVELS,
  type PublicationLevel,
  type Publishing,
  type Round,
  type Tournament,
  VISIBILITIES,
} from '../../model'
import { roundNumber } from '../../model/fields'
import { offThePublicPages } from '../../tournament/announcements'
import { isStale } from '../../tournament/changed-fields'
import { type Accepted, accept, defineCommand, refuse } from '../../tournament/decision'
import { seenPairing } from '../../tournament/expect'
import { roundOf } from '../../tournament/update'
import { checkRound } from './check-round'

/** Published rounds have no gaps: publishing a round takes earlier drafts along, and taking it back takes later ones. */
function withLevel(tournament: Tournament, number: number, level: PublicationLevel): Tournament {
  const follows = (round: Round): boolean =>
    level === 'draft' ? round.number > number : round.number < number && round.publication === 'draft'
  const rounds = tournament.rounds.map((round) =>
    (round.number === number || follows(round)) && round.publication !== level
      ? { ...round, publication: level }
      : round,
  )
  return level === 'draft' ? { ...tournament, rounds } : offThePublicPages({ ...tournament, rounds }, number)
}

/** Publishes the rounds just paired, from the given one on, if the organiser asked for that and they pass the check. */
export function publishByRule(tournament: Tournament, from: number): Accepted {
  const { visibility, newRounds: level } = tournament.publishing
  if (visibility === 'private' || level === 'draft') return accept(tournament, [])
  const isSound = tournament.rounds.slice(from - 1).every((round) => checkRound(tournament, round).length === 0)
  if (!isSound) return accept(tournament, [])
  const round = tournament.rounds.length
  return accept(withLevel(tournament, round, level), { kind: 'round-published', round, level })
}

const publicDetails = {
  names: z.enum(NAME_FORMS).optional().meta({ description: '`initial` shows "Keller, Mia" as "Mia K." in public.' }),
  surnameFirst: z.boolean().optional().meta({ description: 'Whether a name without a comma begins with the surname.' }),
  hideClubs: z.boolean().optional(),
}

function withPublishing(tournament: Tournament, changes: Partial<Omit<Publishing, 'namesChosen'>>): Accepted {
  const old = tournament.publishing
  const { visibility = old.visibility, newRounds = old.newRounds, names } = changes
  const { surnameFirst = old.surnameFirst, hideClubs = old.hideClubs } = changes
  const log: LogEntry[] = []
  if (names && (names !== old.names || !old.namesChosen)) log.push({ kind: 'public-names-set', names, was: old.names })
  if (surnameFirst !== null && surnameFirst !== old.surnameFirst) log.push({ kind: 'name-order-set', surnameFirst })
  if (hideClubs !== old.hideClubs) log.push({ kind: 'public-clubs-set', hidden: hideClubs })
  if (visibility !== old.visibility || newRounds !== old.newRounds) {
    log.push({ kind: 'publishing-set', visibility, newRounds })
  }
  const publishing = {
    ...old,
    visibility,
    newRounds,
    surnameFirst,
    hideClubs,
    ...(names && { names, namesChosen: true }),
  }
  return accept(log.length > 0 ? { ...tournament, publishing } : tournament, log)
}

const publishRound = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('publish-round'),
    round: roundNumber,
    /** `draft` takes the round back. */
    level: z.enum(PUBLICATION_LEVELS).default('standings'),
    expect: seenPairing.optional(),
    /** Set in the same step, so that no name is public for a moment in another form than the one chosen. */
    ...publicDetails,
  }),
  decide(before, { round: number, level, expect, names, surnameFirst, hideClubs }) {
    const round = roundOf(before, number)
    if (!round) return refuse({ code: 'no-such-round', round: number })
    if (isStale(round, expect)) return refuse({ code: 'stale' })
    const opens = level !== 'draft' && before.publishing.visibility === 'private'
    const set = withPublishing(before, { names, surnameFirst, hideClubs, ...(opens && { visibility: 'link' }) })
    if (round.publication === level && !opens) return set
    const drafts = before.rounds.slice(0, number).filter(({ publication }) => publication === 'draft')
    const newlyPublic = level === 'draft' ? [] : drafts
    const editing = newlyPublic.find(({ handEdit }) => handEdit)
    if (editing) return refuse({ code: 'hand-edit-open', round: editing.number })

    const warnings: Warning[] = newlyPublic.flatMap((each) => checkRound(before, each))
    if (opens) warnings.push({ code: 'tournament-becomes-public' })
    const log: LogEntry[] = [...set.log, { kind: 'round-published', round: number, level }]
    return accept(withLevel(set.tournament, number, level), log, { warnings })
  },
})

const setPublishing = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('set-publishing'),
    visibility: z.enum(VISIBILITIES).optional(),
    newRounds: z.enum(PUBLICATION_LEVELS).optional(),
    ...publicDetails,
  }),
  decide: withPublishing,
})

export const publishingCommands = [publishRound, setPublishing]
