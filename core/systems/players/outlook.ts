import type { Warning } from '../../facts/warnings'
import type { PlayerId, Tournament } from '../../model'
import { roundsByPlayer } from '../../tournament/player-rounds'
import { nameOf } from '../../tournament/update'
import { advance } from '../../work'
import type { Field } from '../contract/engine'
import { readyToPair } from '../swiss/first-round'
import type { PlayerRules } from './rules'

/** Enough for any ordinary round. Past it the outlook says nothing, and pairing gives the answer. */
const STEP_BUDGET = 20_000_000

function barredOpponents({ participants, apart }: Field): Map<PlayerId, Set<PlayerId>> {
  const barred = new Map(participants.map((id) => [id, new Set<PlayerId>()]))
  for (const { players, strength } of apart) {
    if (strength !== 'rule') continue
    const present = players.filter((id) => barred.has(id))
    for (const id of present) for (const other of present) if (other !== id) barred.get(id)?.add(other)
  }
  return barred
}

function outlookOf({ traits, engine }: PlayerRules, tournament: Tournament, field: Field): Warning[] {
  const { round, participants } = field
  const opponents = participants.length - 1
  const barred = barredOpponents(field)
  const warnings: Warning[] = []

  const barredSeats = [...barred.values()].reduce((sum, others) => sum + others.size, 0)
  if (2 * barredSeats > participants.length * opponents) warnings.push({ code: 'most-pairs-are-barred', round })

  // Only a Swiss forbids a rematch. Elsewhere it takes the organiser's rules to leave a player without an opponent.
  const histories = roundsByPlayer(tournament, traits.swiss ? tournament.rounds : [])
  const stranded = participants.filter((id) => {
    const met = (histories.get(id) ?? []).flatMap((past) => (past.kind === 'game' ? past.opponent : []))
    const closed = new Set([...(barred.get(id) ?? []), ...met.filter((other) => barred.has(other))])
    return opponents > 0 && closed.size === opponents
  })
  if (stranded.length > 0) {
    warnings.push({ code: 'no-opponent-left', round, names: stranded.map((id) => nameOf(tournament, id)) })
  }

  const attempt = advance(engine.pair(engine.input(tournament, field)), STEP_BUDGET)
  if (attempt.done && attempt.answer === null) warnings.push({ code: 'round-will-be-impossible', round })
  return warnings
}

/** What the rules and bye preferences in force will do to the coming round, said before the arbiter tries to pair it. */
export function outlookOfPlayers(rules: PlayerRules, before: Tournament): Warning[] {
  const { roundCount, restrictions, byePreferences } = before.settings
  const round = before.rounds.length + 1
  if (round > roundCount || (restrictions.length === 0 && !byePreferences)) return []
  const tournament = readyToPair(before)
  return rules.fieldsFor(tournament, round).flatMap((field) => outlookOf(rules, tournament, field))
}
