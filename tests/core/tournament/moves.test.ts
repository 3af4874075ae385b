import { describe, expect, test } from 'vitest'
import { whyNotPrinted } from '../../../core/commands/keep-boards/check'
import { depart, travellersOf } from '../../../core/commands/moves/leave'
import { closeMove } from '../../../core/commands/moves/return'
import { asRestored, restoreTournament } from '../../../core/commands/restore'
import { alikeIn, arrive, originOf } from '../../../core/festivals/arrive'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { describeLogEntry } from '../../../core/text/log'
import { strandedIn, withMovesOfCopy } from '../../../core/tournament/moves'
import { asPrinted } from '../../../core/tournament/printed-round'
import { playerOf } from '../../../core/tournament/update'
import { expectSound } from '../invariants'
import { dice } from '../random-commands'
import { attemptConfirmed, CONTEXT, event, idOf, pair, play, runConfirmed } from '../support'

let moves = 0

/** Both halves of a move, as the two sections' objects make them. */
function move(from, to, ...ids) {
  const travellers = travellersOf(from, ids)
  if (!travellers.ok) return { refusal: travellers.error }
  const open = { id: `m${++moves}`, by: { id: 'u', name: 'Alex' }, from: 'A', confirm: [] }
  const { tournament: halfway, warnings: leaving } = depart(from, travellers.value, open, { id: 'b', label: 'B' })
  const arrived = arrive(to, {
    move: open.id,
    travellers: travellers.value,
    from: originOf(from, 'A'),
    section: 'B',
    today: '2026-05-02',
  })
  const arrivals = arrived.tournament?.moves.arrivals.filter((each) => each.move === open.id) ?? null
  const after = { from: closeMove(halfway, open.id, arrivals).tournament, to: arrived.tournament ?? to }
  for (const each of [halfway, after.from, after.to])
    expect(readBackup(writeBackup(each, CONTEXT.now)).error).toBeUndefined()
  return { ...arrived, ...after, halfway, leaving }
}

const others = (options = {}) => event({ players: ['Xia', 'Yan', 'Zoe', 'Wim'].map((name) => ({ name })), ...options })
const names = ({ players }) => players.map(({ name }) => name).sort()
const codes = ({ warnings }) => warnings.map(({ code }) => code)
const category = (name) => ({ type: 'save-category', category: { name } })
const absence = (rounds, kind) => ({ type: 'set-absence', player: 'p1', rounds, kind })
const keptApart = { type: 'save-restriction', restriction: { who: { kind: 'players', players: ['p1', 'p2'] } } }

test('every detail travels, also a field of a later release, and what has no place is named', () => {
  const changes = { fixedTable: 'Door', kFactor: 40, hidden: true, birthDate: '2014', categories: ['c9', 'c10'] }
  const edit = { type: 'edit-player', player: 'p1', changes }
  const a = runConfirmed(event(), category('Girls'), category('Unpaid'), edit, absence([2, 5], 'half'), keptApart)
  const ana = { ...a.players[0], later: 'kept' }
  const b = runConfirmed(others({ roundCount: 3 }), category('GIRLS'))
  const { from, to, log } = move({ ...a, players: a.players.with(0, ana) }, b, 'p1')
  expect(names(from)).not.toContain('Ana')
  expect(to.players.at(-1)).toEqual({ ...ana, id: 'p6', categories: ['c5'], absences: [{ round: 2, kind: 'half' }] })
  expect(describeLogEntry(log[0], 'en')).toBe(
    'Moved Ana here from section A. Left behind: Ana: the category Unpaid; Ana: the bye in round 5; ' +
      'Ana: being kept apart from other players.',
  )
})

test('someone who sat out round 1 is a late entry with their bye, and a ladder keeps them absent', () => {
  const a = play(runConfirmed(event(), absence([1, 3], 'half')))
  const { to } = move(a, play(others()), 'p1')
  expect(to.players.at(-1)).toMatchObject({ firstRound: 2, pairingNumber: 1 })
  expect(to.rounds[0].byes).toEqual([{ player: 'p5', kind: 'half' }])
  expect(
    move(a, others({ system: 'keizer' }), 'p1')
      .to.players.at(-1)
      .absences.map(({ kind }) => kind),
  ).toEqual(['zero', 'zero'])
  expect(move(a, others(), 'p1', 'p2', 'p3').refusal).toEqual({
    code: 'paired-cannot-move',
    names: ['Ben', 'Cai'],
    round: 1,
  })
})

test.each(['swiss', 'keizer'])(
  'in a %s, someone who was paired but has not played stays behind as withdrawn',
  (system) => {
    const paired = pair(event({ system }))
    const { white: id } = paired.rounds[0].boards[0]
    const forfeited = runConfirmed(paired, { type: 'set-result', round: 1, board: 1, result: '0-1 FF' })
    for (const a of [paired, forfeited]) {
      const { from, to, leaving } = move(a, others(), id)
      expect(leaving).toMatchObject([{ code: 'move-withdraws-paired', section: 'A' }])
      expect([from.rounds, playerOf(from, id).status, to.players.at(-1).status]).toEqual([
        a.rounds,
        'withdrawn',
        'active',
      ])
      expect(move(from, others(), id).refusal.code).toBe('has-moved')
      expect(move(a, pair(others({ system: 'round-robin' })), id).from).toEqual(a)
    }
  },
)

test('boards that were paired offline say where a missing player has gone', () => {
  const rounds = pair(event()).rounds.map(asPrinted)
  const { from } = move(event(), others(), 'p1')
  expect(whyNotPrinted(from, 1, rounds)).toEqual({
    code: 'printed-entrant-has-moved',
    round: 1,
    name: 'Ana',
    section: 'B',
  })
})

test('whoever has gone is named neither in a backup nor, once removed, among the arrivals', () => {
  const { from, to } = move(runConfirmed(event(), keptApart), others(), 'p1')
  expect(JSON.stringify(withMovesOfCopy(from))).not.toContain('Ana')
  expect(JSON.stringify(runConfirmed(to, { type: 'remove-player', player: 'p5' }))).not.toContain('Ana')
})

test('a refusal gives the old section back all that it knew', () => {
  const a = play(runConfirmed(event(), absence([1, 5], 'half'), keptApart), 4)
  const early = play(runConfirmed(event(), absence([1, 5], 'half'), keptApart))
  const { from, refusal } = move(early, pair(others({ system: 'round-robin' })), 'p1')
  expect(refusal).toEqual({ code: 'section-is-closed', section: 'B', cause: 'paired' })
  expect(from.players.at(-1)).toEqual(early.players[0])
  expect(from.settings).toEqual(early.settings)
  expect(from.rounds[0].byes).toEqual(expect.arrayContaining(early.rounds[0].byes))
  expect(move(a, others(), 'p1').refusal.round).toBe(2)
})

test('the same ID is refused, and a possible double moves but is told from a plain namesake', () => {
  const one = (details) => event({ players: [{ name: 'Vries, Jan', ...details }] })
  expect(move(one({ fideId: '1001' }), one({ fideId: '1001' }), 'p1').refusal.code).toBe('already-in-section')
  expect(codes(move(one({ club: 'North' }), one({}), 'p1'))).toEqual([])
  expect(alikeIn(one({}), one({ club: 'North' }).players)).toHaveLength(1)
  expect(alikeIn(one({ birthDate: '2010' }), one({ birthDate: '1970' }).players)).toEqual([])
})

test('a move that shows more of a player in public needs a tick', () => {
  const shown = (tournament, choice) =>
    runConfirmed(tournament, { type: 'set-publishing', visibility: 'link', ...choice })
  const players = [
    { name: 'Keller, Mia', club: 'Oak School' },
    { name: 'Keller, Tom', hidden: true },
  ]
  const a = shown(event({ players }), { names: 'initial', hideClubs: true })
  const full = shown(others(), { names: 'full' })
  expect(codes(move(a, full, 'p1'))).toEqual(['move-shows-full-name', 'move-shows-club'])
  expect([codes(move(a, full, 'p2')), codes(move(a, others(), 'p1')), codes(move(full, a, 'p1'))]).toEqual([[], [], []])
  const unpublished = event({
    players: ['2016', '1980'].map((birthDate) => ({ name: `Born ${birthDate}`, birthDate })),
  })
  expect(move(unpublished, full, 'p1', 'p2').warnings).toMatchObject([{ names: ['Born 2016'] }])
  const school = runConfirmed(event(), { type: 'update-settings', changes: { name: 'Winter Open U12' } })
  expect(codes(move(school, full, 'p1'))).toEqual(['move-shows-full-name'])
  const unclear = event({ players: [{ name: 'Huber Xaver' }, { name: 'Huber, Vroni' }] })
  const turned = move(
    shown(unclear, { names: 'initial', surnameFirst: true }),
    shown(others(), { names: 'initial' }),
    'p1',
    'p2',
  )
  expect(turned.warnings).toMatchObject([{ code: 'move-shows-surname', names: ['Huber Xaver'] }])
})

test('a team moves with its players in board order, and none of them moves alone', () => {
  const league = (name) =>
    runConfirmed(event({ players: 0, system: 'team-swiss' }), {
      type: 'add-teams',
      teams: [{ name, players: [{ name: `${name} 1` }, { name: `${name} 2` }] }],
    })
  const a = runConfirmed(league('Rooks'), { type: 'edit-team', team: 't3', roster: ['p2', 'p1'] })
  const { from, to } = move(a, league('Pawns'), 't3')
  expect([from.players, from.teams]).toEqual([[], []])
  expect(to.teams[1]).toMatchObject({ name: 'Rooks', roster: [idOf(to, 'Rooks 2'), idOf(to, 'Rooks 1')] })
  expect([asRestored(from, a).teams, asRestored(to, league('Pawns')).teams]).toEqual([[], to.teams])
  expect(move(a, to, 'p1').refusal).toEqual({ code: 'moves-with-team', name: 'Rooks 1', team: 'Rooks' })
  expect(move(a, others(), 't3')).toMatchObject({ refusal: { cause: 'no-teams' }, from: { teams: a.teams } })
})

describe('going back to a restore point', () => {
  const restore = (present, saved) => restoreTournament(present, saved, CONTEXT.now)

  test('takes no move back, on either side, however often', () => {
    const [a, b] = [event(), others()]
    const { from, to, halfway } = move(a, b, 'p1')
    for (const saved of [a, halfway]) expect(asRestored(asRestored(from, saved), a)).toEqual(from)
    expect(asRestored(asRestored(to, b), b)).toEqual(to)
    const back = move(to, from, 'p5')
    expect([names(asRestored(back.to, a)), names(asRestored(back.from, to))]).toEqual([names(a), names(b)])
  })

  test('keeps someone who came back after the point was taken', () => {
    const { from, halfway } = move(event(), pair(others({ system: 'round-robin' })), 'p1')
    expect(names(asRestored(from, halfway))).toContain('Ana')
  })

  test('has a leaver who was paired then as withdrawn, after a tick', () => {
    const paired = pair(event())
    const { from } = move(runConfirmed(paired, { type: 'unpair-round', round: 1 }), others(), 'p1')
    const restored = restore(from, paired)
    expect(restored.warnings).toEqual([{ code: 'restore-withdraws-moved', names: ['Ana'] }])
    expect(asRestored(restored.tournament, paired).players[0].status).toBe('withdrawn')
  })

  test('lets a newcomer wait beside a closed field, after a tick', () => {
    const paired = pair(others({ system: 'round-robin' }))
    const { to } = move(event(), runConfirmed(paired, { type: 'unpair-schedule' }), 'p1')
    const { tournament, warnings } = restore(to, paired)
    expect(warnings).toEqual([{ code: 'restore-strands-moved', names: ['Ana'] }])
    expect(strandedIn(tournament)).toMatchObject([{ name: 'Ana' }])
    expect(asRestored(tournament, to)).toEqual(to)
    const takeBack = { type: 'settle-stranded', ids: ['p5'], takeBack: true }
    expect(names(runConfirmed(tournament, { type: 'unpair-schedule' }, takeBack))).toEqual(names(to))
  })
})

test('any run of moves, pairings and restores leaves everyone in exactly one place', () => {
  let moved = 0
  for (let seed = 1; seed <= 30; seed++) {
    const { below, pick } = dice(seed)
    const system = () => pick(['swiss', 'round-robin', 'keizer'])
    const sections = [event({ players: 5, system: system() }), others({ system: system() })]
    const points = sections.map((section) => [section])
    const everyone = sections.flatMap(names).sort()
    for (let step = 0; step < 20; step++) {
      const at = below(2)
      const own = sections[at]
      const attempted = (command) => () => attemptConfirmed(own, command).tournament
      const stranded = pick(strandedIn(own))?.id ?? 'p999'
      const moveOf = (id) => () => {
        const { from, to = sections[1 - at], log } = move(own, sections[1 - at], id)
        sections[1 - at] = to
        if (log) moved++
        return from
      }
      const anyone = pick(own.players.filter(({ status }) => status === 'active'))?.id ?? 'p999'
      const change = pick([
        moveOf(anyone),
        moveOf(anyone),
        moveOf(stranded),
        attempted({ type: 'settle-stranded', ids: [stranded], takeBack: true }),
        attempted({ type: 'pair-round', round: 1 }),
        attempted(pick([{ type: 'unpair-round', round: 1 }, { type: 'unpair-schedule' }])),
        () => asRestored(own, pick(points[at])),
      ])
      sections[at] = change() ?? own
      points[at].push(sections[at])
      sections.forEach(expectSound)
      const placed = sections.flatMap((each) => [
        ...each.players.filter(({ status }) => status === 'active'),
        ...strandedIn(each),
      ])
      expect(names({ players: placed }), `seed ${seed}, step ${step}`).toEqual(everyone)
    }
  }
  expect(moved).toBeGreaterThan(50)
})
