import { lots } from '../../../../core/tournament/lots'
import { attemptConfirmed, enterResults, event, runConfirmed } from '../../support'

const RESULTS = [...Array(6).fill('1-0'), ...Array(5).fill('0-1'), ...Array(5).fill('1/2-1/2'), '1-0 FF', '0-1 FF']

/** A published event with absences, withdrawals and forfeits. Some have rules of their own, Baku or a rematch gap. */
export function randomEvent(seed, system) {
  const draw = lots(seed)
  const pick = (items) => items[draw(items.length)]
  const isSwiss = system === 'swiss'
  const size = pick(isSwiss ? [7, 8, 9, 10, 11, 12, 13, 15, 18, 23] : [5, 6, 7, 8, 9, 11])
  const roundCount = isSwiss ? Math.min(size - 2, 7) : 8
  const hasRules = seed % 3 === 0
  const settings = isSwiss
    ? { baku: seed % 4 === 1, byePreferences: hasRules }
    : { keizer: { ...event().settings.keizer, rematchGap: pick([null, null, 2, 4]) } }
  let tournament = event({ players: size, roundCount, system, ...settings })
  const ids = tournament.players.map(({ id }) => id)
  // A command that is refused, such as a round that cannot be paired, is left out.
  const attempt = (command) => {
    tournament = attemptConfirmed(tournament, command).tournament ?? tournament
  }
  for (let count = 0; hasRules && count < 3; count++) {
    const who = {
      kind: 'players',
      players: ids.toSpliced(0, draw(size - 2)).filter((_, at) => at === 0 || at === 2 || draw(5) === 0),
    }
    const strength = count === 0 ? 'rule' : pick(['rule', 'strong-wish', 'weak-wish'])
    attempt({ type: 'save-restriction', restriction: { name: 'Secret', who, strength } })
  }
  if (hasRules && isSwiss && draw(2) === 0) {
    const byePreference = { wish: pick(['never', 'rather-not', 'rather', 'must']), rounds: null }
    attempt({ type: 'edit-player', player: pick(ids), changes: { byePreference } })
  }
  for (let round = 1; round <= roundCount; round++) {
    for (const player of ids.filter(() => draw(14) === 0)) {
      attempt({ type: 'set-absence', player, rounds: [round], kind: pick(['zero', 'half', 'excused', 'full']) })
    }
    if (round > 1 && draw(10) === 0) attempt({ type: 'set-status', player: pick(ids), status: 'withdrawn' })
    attempt({ type: 'pair-round', round })
    if (tournament.rounds.length < round) break
    tournament = enterResults(tournament, () => pick(RESULTS))
    tournament = runConfirmed(tournament, { type: 'publish-round', round, level: 'standings' })
  }
  return tournament
}
