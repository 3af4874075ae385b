import { digest } from '../../../digest'
import { rememberedPer } from '../../../maps'
import type { Announcement, Basis, Tournament } from '../../../model'
import { positionOf } from './position'
import { digitOf, isForfeit, OPEN, type ResultLetters, resultLettersOf } from './results'

function workOut(tournament: Tournament): Basis {
  const { scoring, roundCount, players, rounds, fields } = positionOf(tournament)
  const { firstBoard } = tournament.settings
  // Left out at its default, so that the digests in stored announcements still hold.
  const numbers = firstBoard === 1 ? [] : [firstBoard]
  return {
    results: resultLettersOf(tournament.rounds),
    players: digest([players, fields.map(({ category, participants }) => [category, participants])]),
    restrictions: digest(fields.map(({ apart, byeWishes }) => [apart, byeWishes])),
    settings: digest([
      scoring,
      roundCount,
      fields.map((field) => [field.initialColour, field.virtualPoints]),
      ...numbers,
    ]),
    position: digest([scoring, roundCount, players, rounds, fields, ...numbers]),
  }
}

/** What the coming round rests on. */
export const basisOf = rememberedPer(workOut)

/** Two previews with the same stamp say the same. */
export const stampOf = ({ position, results }: Basis): string => digest([position, results])

export type BasisChange = 'result' | 'forfeit' | 'players' | 'restrictions' | 'settings' | 'boards'

function resultChanges(then: ResultLetters, now: ResultLetters): BasisChange[] {
  const changes = new Set<BasisChange>()
  for (let place = 0; place < then.length; place++) {
    const [was, is] = [then[place], now[place]]
    const wasForeseen = was === is || (was === OPEN && digitOf(is) >= 0)
    if (!wasForeseen) changes.add(isForfeit(was) || isForfeit(is) ? 'forfeit' : 'result')
  }
  return [...changes]
}

/**
 * Why a preview of then may not hold now; empty if it does. One change often moves several digests, as a late entry
 * adds byes to earlier rounds, so only the first is named.
 */
function changesSince(then: Basis, now: Basis): BasisChange[] {
  const results = then.results.length === now.results.length ? resultChanges(then.results, now.results) : []
  if (then.position === now.position) return results
  const part = (['players', 'restrictions', 'settings'] as const).find((name) => then[name] !== now[name])
  return [...results, part ?? 'boards']
}

/** What has changed in the rounds before the announced one, or in who is to be paired and how. */
export function doubtsAbout(tournament: Tournament, { round, basis }: Announcement): BasisChange[] {
  const { rounds } = tournament
  if (rounds.length < round - 1) return ['boards']
  const before = rounds.length < round ? tournament : { ...tournament, rounds: rounds.slice(0, round - 1) }
  return changesSince(basis, basisOf(before))
}
