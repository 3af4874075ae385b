import { describe, expect, test } from 'vitest'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { keepsItsBoards, wasNotJudged } from '../../../web/outbox/unsent'
import { seeds } from '../formats/random-events'
import { dice } from '../random-commands'
import { eventIn } from '../systems/support'
import { Desk, done, FATES, pass, withFakeTime } from './desk'
import { anyCommand, anyResult } from './desk-commands'
import { StandInServer } from './stand-in-server'
import { tagged, tagOf, Witness } from './witness'

withFakeTime()

const STEPS = 70

const anyFate = ({ pick, between }) =>
  pick([
    FATES.sound,
    FATES.sound,
    FATES.cut,
    FATES.hangs,
    FATES.answerLost,
    { arrives: [10] },
    { arrives: [between(1, 3_000)], back: between(1, 8_000) },
    { arrives: [between(100, 60_000)], failsAt: 50 },
    { arrives: [10, between(20, 60_000)], back: 10 },
    { arrives: [10], failsAt: 20, error: { code: 'server-error' } },
  ])

/** A tournament with its desks, and all that can happen to them. */
class Hall {
  witness = new Witness()
  #commands = 0

  constructor(system, seed, names) {
    const chance = dice(seed)
    const server = new StandInServer(eventIn(system, 5, { chess960: true, initialColour: null, roundCount: 5 }))
    server.room = () => chance.pick([1, 3, 50, 50])
    server.queueMs = () => (chance.oneIn(4) ? chance.between(1, 9_000) : 0)
    const desks = names.map((name) => new Desk(server, { name, hasLocks: !chance.oneIn(3) }))
    desks[0].isAlone = desks.length === 1
    for (const desk of [desks[0], ...desks]) desk.openTab()
    Object.assign(this, { chance, server, desks })
  }

  get tabs() {
    return this.desks.flatMap((desk) => [...desk.tabs].map((tab) => [desk, tab]))
  }

  async command(desk, tab) {
    const tag = `#${++this.#commands}`
    let command = tagged(anyCommand(tab.shown(), this.chance, `New ${tag}`), tag)
    for (;;) {
      const before = tab.shown()
      const posting = tab.post(command).then((answer) => {
        const given = tab.unsent().find((one) => tagOf(one.command) === tag)
        if (given) this.witness.noteGiven(desk, given, before, tab.shown())
        return answer
      })
      const { error } = await done(posting)
      if (error?.code !== 'needs-confirmation') return
      command = { ...command, confirm: [...command.confirm, ...error.warnings.map(({ code }) => code)] }
    }
  }

  phone() {
    const command = anyResult(this.server.tournament, this.chance)
    if (command) this.server.take(command)
  }

  changeLine(desk) {
    const fate = this.chance.pick([FATES.sound, FATES.cut, FATES.cut, FATES.answerLost, undefined, undefined])
    desk.fate = () => fate ?? anyFate(this.chance)
    if (this.chance.oneIn(2)) for (const tab of desk.tabs) tab.reconnect()
  }

  async reload(desk, tab) {
    // The page asks not to be left while it is storing a change.
    await done(tab.ledger.saved())
    if (tab.isOnlyInPage()) this.witness.noteAtRisk(tab.unsent())
    tab.close()
    desk.openTab()
  }

  changeRoom(desk) {
    desk.hasRoom = !desk.hasRoom
    desk.hasLackedRoom = true
  }

  async setAside(_, tab) {
    const one = this.chance.pick(tab.unsent().filter(({ refusal }) => !refusal))
    if (!one) return
    Object.assign(this.witness.of(one), { wasSetAside: true, wasRefused: true })
    await done(tab.setAside(one.key))
  }

  /** Takes one of the ways on that web/unsent offers. */
  async choose(desk, tab) {
    const one = this.chance.pick(tab.unsent().filter(({ refusal }) => refusal))
    if (!one) return
    const tag = tagOf(one.command)
    const isGivenUp = this.chance.oneIn(4)
    if (wasNotJudged(one)) return done(isGivenUp ? tab.discard([one.key]) : tab.putBack([one.key]))
    const isApplied = this.server.accepted.some(({ command }) => tagOf(command) === tag)
    if (!desk.hasLackedRoom) expect(isApplied, `${tag} is applied, and shown as ${one.refusal.code}`).toBe(false)
    const way = keepsItsBoards(one) && this.chance.oneIn(2) ? 'own-boards' : 'afresh'
    const { before, outcome } = await done(tab.tryAgain(one, way))
    if (isGivenUp || !outcome.ok || outcome.value.log.length === 0) return done(tab.discard([one.key]))
    // Without room a tab may be out of touch with the other. The arbiter then sees that sending again would be wrong.
    const isWrong =
      isApplied || this.witness.of(one).wasChosen || !this.witness.meansTheSame(one, outcome.value, before)
    if (desk.hasLackedRoom && isWrong) return done(tab.discard([one.key]))
    const { unsent, tournament } = outcome.value
    this.witness.of(one).wasChosen = true
    if (unsent.effect.rounds && way === 'afresh') this.witness.noteOtherBoards(tag, unsent, tournament)
    await done(tab.replace(one.key, { ...unsent, command: tagged(unsent.command, tag) }))
  }

  async wait(milliseconds) {
    await pass(milliseconds)
    for (const [desk, tab] of this.tabs) this.witness.expectTrueScreen(desk, tab)
  }

  async play(weights) {
    const acts = Object.entries(weights).flatMap(([act, weight]) => Array(weight).fill(act))
    await this.wait(100)
    for (let step = 0; step < STEPS; step++) {
      await this[this.chance.pick(acts)](...this.chance.pick(this.tabs.filter(([, tab]) => tab.shown())))
      await this.wait(this.chance.pick([15, 15, 15, 50, 300, 3_000]))
    }
  }

  /** The lines are mended, the late requests arrive, and the arbiters deal with all that was refused. */
  async end() {
    for (const desk of this.desks) Object.assign(desk, { fate: () => FATES.sound, hasRoom: true })
    await this.wait(100_000)
    for (let turn = 0; turn < 200 && this.tabs.some(([, tab]) => tab.unsent().length > 0); turn++) {
      for (const [desk, tab] of this.tabs) {
        await this.choose(desk, tab)
        await this.wait(1_000)
      }
    }
    for (const [, tab] of this.tabs) tab.reconnect()
    await this.wait(1_000)
    for (const desk of this.desks) desk.openTab()
    await this.wait(1_000)
    for (const [, tab] of this.tabs) {
      expect(tab.unsent()).toEqual([])
      expect(tab.shown()).toEqual(this.server.tournament)
    }
    this.witness.expectTrueServer(this.server)
  }
}

describe.for(PAIRING_SYSTEMS)('%s', (system) => {
  const seedsOf = (count) => seeds(count).map((seed) => 10 * seed + PAIRING_SYSTEMS.indexOf(system))

  test.for(seedsOf(6))('two desks and a phone on bad lines end as the server does (seed %i)', async (seed) => {
    const hall = new Hall(system, seed, ['Ana', 'Ben'])
    await hall.play({ command: 30, phone: 3, changeLine: 6, reload: 2, choose: 6, setAside: 1 })
    await hall.end()
  })

  test.for(seedsOf(2))('so they do if the browsers at times store nothing (seed %i)', async (seed) => {
    const hall = new Hall(system, seed, ['Ana', 'Ben'])
    await hall.play({ command: 30, phone: 3, changeLine: 6, reload: 3, choose: 6, changeRoom: 3 })
    await hall.end()
  })

  test.for(seedsOf(2))('a lone desk ends with exactly what it showed (seed %i)', async (seed) => {
    const hall = new Hall(system, seed, ['Ana'])
    await hall.play({ command: 30, changeLine: 2, reload: 2 })
    await hall.wait(100)
    const shown = hall.tabs[0][1].shown()
    await hall.end()
    expect(hall.server.tournament).toEqual(shown)
    expect([...hall.witness.given.values()].filter(({ wasRefused }) => wasRefused)).toEqual([])
  })
})
