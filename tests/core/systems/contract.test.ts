// What the rest of the program relies on in a pairing system. A new system meets these tests by being listed.
import { describe, expect, test } from 'vitest'
import { rankingText } from '#locales/ranking'
import { checkRound } from '../../../core/commands/pairing/check-round'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { standingsGrids } from '../../../core/formats/grids'
import { readTrf } from '../../../core/formats/trf/read'
import { writeTrf } from '../../../core/formats/trf/write'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { projection } from '../../../core/public/projection'
import { pairingBlockers, solve, systemOf } from '../../../core/systems'
import { traitsOf } from '../../../core/systems/traits'
import { pairingOf } from '../../../core/tournament/seating'
import { crosstable } from '../../../core/views/crosstable'
import { playerCard } from '../../../core/views/player-card'
import { ranking } from '../../../core/views/ranking'
import { roundSheet } from '../../../core/views/round-sheet'
import { finish } from '../../../core/work'
import { expectSound } from '../invariants'
import { dice, GENERATORS, randomCommand } from '../random-commands'
import { attempt, attemptConfirmed, CONTEXT, frozen, pair, refusalOf, run, runConfirmed } from '../support'
import { entrantsOf, eventIn, playedOut } from './support'

const meetingsOf = ({ rounds }) => rounds.flatMap((round) => pairingOf(round).pairs.map((two) => two.toSorted().join()))

describe.for(PAIRING_SYSTEMS)('%s', (system) => {
  const traits = traitsOf({ system })
  const { engine, emptyRound, roundsNeeded, trf } = systemOf({ system })
  const isFixed = traits.schedule === 'fixed'

  test('a new event can be paired as soon as it has entrants', () => {
    expect(pairingBlockers(eventIn(system))).toEqual([])
    expect(pairingBlockers(eventIn(system, 1))).toEqual([{ code: 'too-few-to-pair', round: 1 }])
    expect(eventIn(system).fideModeExit?.cause ?? null).toBe(traits.outsideFideMode)
  })

  test('pairing changes nothing in place, and gives the same answer again', () => {
    const start = frozen(eventIn(system))
    expect(pair(start)).toEqual(pair(start))
    expect(pair(start).rounds).toHaveLength(isFixed ? roundsNeeded(start) : 1)
  })

  test.for([5, 6])('with %i entrants, each has one place in round 1, and every round passes the check', (count) => {
    const played = playedOut(eventIn(system, count))
    const [first] = played.rounds
    const resting = [...first.byes.map(({ player }) => player), ...first.teamByes.map(({ team }) => team)]
    const ids = entrantsOf(played).map(({ id }) => id)
    expect([...pairingOf(first).pairs.flat(), ...resting].toSorted()).toEqual(ids.toSorted())
    expect(played.rounds.flatMap((round) => checkRound(played, round))).toEqual([])
    expectSound(played)
  })

  test('a round keeps its answer, and as plain JSON the input that gives it again', () => {
    for (const round of playedOut(eventIn(system, 5)).rounds) {
      const [{ input, answer }] = JSON.parse(JSON.stringify(round.pairedWith)).fields
      expect(round.pairedWith.fields[0]).toEqual({ category: null, input, answer })
      expect(answer.pairs).toEqual(pairingOf(round).pairs)
      if (engine) expect(finish(solve({ system, inputs: [input] }))).toEqual([answer])
    }
  })

  test('unpairing and pairing again gives the same rounds', () => {
    const paired = pair(eventIn(system))
    const unpaired = runConfirmed(paired, isFixed ? { type: 'unpair-schedule' } : { type: 'unpair-round', round: 1 })
    expect(unpaired.rounds).toEqual([])
    expect(pair(unpaired).rounds).toEqual(paired.rounds)
  })

  test('a round is made by hand only when no legal pairing exists', () => {
    const refusal = refusalOf(eventIn(system), { type: 'open-round-by-hand', round: 1 })
    expect(refusal).toEqual({ code: 'legal-pairing-exists', round: 1 })
    // A search can fail, and the arbiter must then have a way to go on.
    expect(emptyRound !== undefined).toBe(engine !== undefined)
    if (emptyRound) expect(finish(solve(emptyRound(eventIn(system)).task))).not.toContain(null)
  })

  test('the ranking lists every entrant once, and whoever won every game leads it', () => {
    const played = playedOut(eventIn(system))
    const { rows } = ranking(played)
    const ids = entrantsOf(played).map(({ id }) => id)
    expect(rows.map(({ id }) => id).toSorted()).toEqual(ids.toSorted())
    expect(rows[0]).toMatchObject({ id: ids[0], rank: 1 })
  })

  test('the crosstable, the cards and the printed standings all follow the ranking', () => {
    const played = playedOut(eventIn(system, 5))
    const table = ranking(played)
    const scores = table.rows.map(({ score }) => score)
    expect(crosstable(table).rows.map(({ score }) => score)).toEqual(scores)
    expect(table.rows.map(({ id }) => playerCard(played, id).lines.at(-1).total)).toEqual(scores)

    const [{ columns, rows }] = standingsGrids(played, { language: 'en', onPaper: true })
    const column = (heading) => rows.map((row) => row[columns.findIndex((each) => each.heading === heading)])
    expect(column(rankingText.en.scores[table.scoreName].listed)).toEqual(scores)
    table.figures.forEach((name, at) => {
      expect(column(rankingText.en.figures[name])).toEqual(table.rows.map(({ figures }) => figures[at].text))
    })
  })

  test('someone who is away is left unpaired with its first kind of absence, unless the schedule is fixed', () => {
    const start = eventIn(system)
    const [{ id }] = entrantsOf(start)
    const leave =
      traits.entrants === 'teams' ? { type: 'set-team-status', team: id } : { type: 'set-status', player: id }
    const [first] = pair(run(start, { ...leave, status: 'away' })).rounds
    const bye = [...first.byes, ...first.teamByes].find(({ player, team }) => (player ?? team) === id)
    expect(bye?.kind).toBe(isFixed ? undefined : traits.absences[0])
  })

  test('spectators get the ranking and the boards that the desk has', () => {
    const played = playedOut(eventIn(system, 5))
    const event = projection(runConfirmed(played, { type: 'publish-round', round: played.rounds.length }))
    const shown = (tournament) => ({
      places: ranking(tournament).rows.map(({ id, rank, score }) => [id, rank, score]),
      boards: tournament.rounds.map((round) =>
        roundSheet(tournament, round).boards.map(({ label, white, black, board }) => [
          label,
          white.name,
          black.name,
          board.result,
        ]),
      ),
    })
    expect(shown(event)).toEqual(shown(played))
  })

  test('every list of tie-breaks that it offers is accepted as it is', () => {
    const start = eventIn(system)
    expect(start.settings.tieBreaks).toEqual(traits.tieBreaks[0]?.codes ?? [])
    for (const { codes } of traits.tieBreaks) {
      expect(run(start, { type: 'update-settings', changes: { tieBreaks: codes } }).settings.tieBreaks).toEqual(codes)
    }
  })

  test.for(['baku', 'matchFormat', 'pairByCategory'])('%s is accepted only if its traits name it', (option) => {
    const start = run(eventIn(system, 6, { roundCount: 4 }), { type: 'save-category', category: { name: 'Juniors' } })
    const { status } = attemptConfirmed(start, { type: 'update-settings', changes: { [option]: true } })
    expect(status).toBe(traits.options.includes(option) ? 'accepted' : 'refused')
  })

  test('a rule that keeps two apart is obeyed only if its traits say so', () => {
    const start = eventIn(system)
    const [first] = pair(start).rounds
    const { white, black } = first.boards[0]
    const restriction = { who: { kind: 'players', players: [white, black] }, rounds: { kind: 'all' }, strength: 'rule' }
    const paired = pair(run(start, { type: 'save-restriction', restriction }))
    const [barred] = meetingsOf({ rounds: [first] })
    expect(meetingsOf(paired).includes(barred)).toBe(!traits.restrictions.includes('rule'))
  })

  test('a TRF gives back the system and its games, and a backup gives back everything', () => {
    const played = playedOut(eventIn(system, 5))
    const file = writeTrf(played, 'trf26')
    expect(file).toContain(`\n192 ${trf.code(played)}\r`)
    const { tournament } = readTrf(file).value
    const inNumbers = (event) => {
      const number = (id) => entrantsOf(event).find((entrant) => entrant.id === id).pairingNumber
      return event.rounds.map((round) =>
        pairingOf(round)
          .pairs.map((two) => two.map(number).join())
          .toSorted(),
      )
    }
    expect(tournament.settings.system).toBe(system)
    expect(inNumbers(tournament)).toEqual(inNumbers(played))
    expect(readBackup(writeBackup(played, CONTEXT.now)).value).toEqual(played)
  })

  test.for([
    ['swiss', { type: 'renumber' }],
    ['keizer', { type: 'set-presence', round: 1, players: ['p1'], presence: 'excused' }],
    ['round-robin', { type: 'set-starting-numbers', method: 'rating' }],
  ])('a command of %s is refused by every other system', ([owner, command]) => {
    expect(attempt(eventIn(system), command).status).toBe(owner === system ? 'accepted' : 'refused')
  })

  test('random commands, valid and not, keep an event sound and its ranking whole', () => {
    let paired = 0
    for (let seed = 1; seed <= 8; seed++) {
      const chance = dice(seed)
      let tournament = frozen(eventIn(system, 5 + (seed % 2)))
      for (let step = 0; step < 40; step++) {
        const decision = attemptConfirmed(tournament, randomCommand(tournament, chance, GENERATORS), { seed: step })
        if (decision.status === 'refused') continue
        if (decision.tournament.rounds.length > tournament.rounds.length) paired++
        tournament = frozen(decision.tournament)
        expectSound(tournament)
        const ranked = ranking(tournament).rows.map(({ id }) => id)
        expect(new Set(ranked).size).toBe(ranked.length)
      }
    }
    expect(paired).toBeGreaterThanOrEqual(8)
  })
})
