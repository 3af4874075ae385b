import { expect, test } from 'vitest'
import { checkRound } from '../../../core/commands/pairing/check-round'
import { describeLogEntry } from '../../../core/text/log'
import { describeRefusal } from '../../../core/text/refusals'
import { LANGUAGES } from '../../../locales/languages'
import { HAND_EDIT_GENERATORS } from '../hand-edits/random-edits'
import { expectExportToPairAlike, expectSound } from '../invariants'
import { dice, GENERATORS, randomCommand, randomEvent } from '../random-commands'
import { attemptConfirmed, frozen } from '../support'

const EVENTS = Number(process.env.ROUNDCALL_RANDOM_EVENTS ?? 80)
const COMMANDS_EACH = 70
const WITH_HAND_EDITS = [...GENERATORS, ...HAND_EDIT_GENERATORS]

function expectWording(decision) {
  for (const language of LANGUAGES) {
    const sentences = decision.refusal
      ? [describeRefusal(decision.refusal, language)]
      : decision.log.map((entry) => describeLogEntry(entry, language))
    expect(sentences.join(' ')).not.toMatch(/undefined|NaN|null|\[object/)
  }
}

/** Colours aside: after a hand edit or a correction, the limits on them can be beyond any pairing. */
const faultsOfNewRound = (tournament) =>
  checkRound(tournament, tournament.rounds.at(-1)).filter(({ code }) => !code.includes('colour'))

test('thousands of random commands, valid and not, keep a tournament sound', () => {
  const seen = { accepted: 0, refused: 0, paired: 0, exported: 0 }
  for (let seed = 1; seed <= EVENTS; seed++) {
    const chance = dice(seed)
    let tournament = frozen(randomEvent(chance))
    for (let step = 0; step < COMMANDS_EACH; step++) {
      const command = randomCommand(tournament, chance, seed % 2 === 0 ? WITH_HAND_EDITS : GENERATORS)
      const decision = attemptConfirmed(tournament, command, { seed: step })
      expectWording(decision)
      seen[decision.status]++
      if (decision.status === 'refused') continue
      if (decision.log.length === 0) expect(decision.tournament, command.type).toBe(tournament)
      tournament = frozen(decision.tournament)
      expectSound(tournament)
      if (decision.log.some(({ kind }) => kind === 'round-paired')) {
        expect(faultsOfNewRound(tournament), `seed ${seed}, step ${step}`).toEqual([])
        seen.paired++
      }
      if (expectExportToPairAlike(tournament)) seen.exported++
    }
  }
  expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(1_000)
  expect(Math.min(seen.paired, seen.exported)).toBeGreaterThan(200)
})
