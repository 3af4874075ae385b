import { lots } from '../../../../core/tournament/lots'
import { attemptConfirmed, enterResults, event, runConfirmed } from '../../support'

const RESULTS = [...Array(6).fill('1-0'), ...Array(5).fill('0-1'), ...Array(5).fill('1/2-1/2'), '1-0 FF', '0-1 FF']

const CATEGORIES = [
  { type: 'save-category', category: { name: 'Masters', minRating: 2350 } },
  { type: 'update-settings', changes: { baku: false, pairByCategory: true } },
]

/** Two players trade seats, or an absentee turns up after all and replaces one. */
function handEdit({ rounds }, round, draw) {
  const { boards, byes } = rounds[round - 1]
  const [player, other] = [boards[draw(boards.length)].white, boards[draw(boards.length)].black]
  const absent = byes.find(({ kind }) => kind !== 'pairing-allocated')?.player
  const edit = absent
    ? { kind: 'substitute', player: absent, other, bye: 'zero' }
    : { kind: 'trade-seats', player, other }
  return [
    { type: 'edit-round', round, edit },
    { type: 'finish-hand-edit', round, reason: 'Asked for' },
  ]
}

export const TWISTS = ['correction', 'late-entry', 'hand-edit', 'postponement', 'categories']

/**
 * A published event with absences, withdrawals and forfeits. Some have rules of their own, Baku or a rematch gap.
 * `asPaired` has the tournament as it was just after each round was paired.
 */
export function randomEvent(seed, system, twists = []) {
  // The twists have their own lots, so that a seed without them stays the same event.
  const [draw, twistDraw] = [lots(seed), lots(-seed)]
  const happens = (twist, oneIn) => twists.includes(twist) && twistDraw(oneIn) === 0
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
  if (twists.includes('postponement')) attempt({ type: 'update-settings', changes: { postponedGames: true } })
  if (twists.includes('categories') && isSwiss && size > 10) for (const command of CATEGORIES) attempt(command)
  const asPaired = []
  for (let round = 1; round <= roundCount; round++) {
    if (round > 1 && happens('late-entry', 2)) {
      attempt({ type: 'add-players', players: [{ name: `Late ${round}`, fideRating: 2205 + 10 * twistDraw(22) }] })
    }
    for (const player of ids.filter(() => draw(14) === 0)) {
      attempt({ type: 'set-absence', player, rounds: [round], kind: pick(['zero', 'half', 'excused', 'full']) })
    }
    if (round > 1 && draw(10) === 0) attempt({ type: 'set-status', player: pick(ids), status: 'withdrawn' })
    attempt({ type: 'pair-round', round })
    if (tournament.rounds.length < round) break
    asPaired.push(tournament)
    if (happens('hand-edit', 3)) for (const command of handEdit(tournament, round, twistDraw)) attempt(command)
    if (happens('postponement', 2)) attempt({ type: 'postpone-game', round, board: 1 + twistDraw(3) })
    tournament = enterResults(tournament, ({ postponed }) => !postponed && pick(RESULTS))
    // On a postponed board, this is the game being played at last.
    if (round > 1 && (happens('correction', 3) || happens('postponement', 3))) {
      const result = RESULTS.toReversed()[twistDraw(14)]
      attempt({ type: 'set-result', round: 1 + twistDraw(round - 1), board: 1 + twistDraw(3), result })
    }
    tournament = runConfirmed(tournament, { type: 'publish-round', round, level: 'standings' })
  }
  return { tournament, asPaired }
}
