import { dequal } from 'dequal'
import { expect } from 'vitest'
import { isPairing } from '../../../core/waiting/own-boards'

/** A command carries its number among its ticks, where no rule minds it and no new key or id removes it. */
export const tagOf = ({ confirm = [] }) => confirm.find((code) => code.startsWith('#'))
export const tagged = (command, tag) => ({ ...command, confirm: [...(command.confirm ?? []), tag] })

const namedThings = ({ players, teams, settings }) => [
  ...players,
  ...teams,
  ...settings.categories,
  ...settings.restrictions,
]

/** By its place in the value, the name behind each id. */
function whoIsMeant(value, tournament, place = '') {
  if (typeof value === 'string' && /^[ptcr]\d+$/.test(value)) {
    return { [place]: namedThings(tournament).find(({ id }) => id === value)?.name }
  }
  const parts = typeof value === 'object' && value ? Object.entries(value) : []
  return Object.assign({}, ...parts.map(([key, part]) => whoIsMeant(part, tournament, `${place}/${key}`)))
}

function boardsByName(tournament, rounds) {
  const seats = (number) => tournament.rounds[number - 1]?.boards.map(({ white, black }) => [white, black])
  return whoIsMeant(rounds.map(seats), tournament)
}

/** Notes what each arbiter meant and was told, in names, and holds the screens and the server to it. */
export class Witness {
  given = new Map()
  /** By tab. One hears of another's command only a moment later. */
  #everShown = new Map()

  noteGiven(desk, { command, effect }, before, after) {
    const added = namedThings(after).filter(({ id }) => !namedThings(before).some((old) => old.id === id))
    const rounds = effect.rounds?.map(({ number }) => number)
    this.given.set(tagOf(command), {
      desk,
      command,
      meant: whoIsMeant(command, before),
      added: added.map(({ name }) => name),
      rounds,
      boards: rounds && boardsByName(after, rounds),
    })
  }

  of = ({ command }) => this.given.get(tagOf(command))

  noteOtherBoards(tag, { effect }, tournament) {
    const rounds = effect.rounds.map(({ number }) => number)
    Object.assign(this.given.get(tag), { rounds, boards: boardsByName(tournament, rounds) })
  }

  meansTheSame(one, { command, tournament }, before) {
    const { meant, rounds, boards } = this.of(one)
    if (command.type === 'keep-boards') return dequal(boardsByName(tournament, rounds), boards)
    return Object.entries(whoIsMeant(command, before)).every(([place, name]) => (meant[place] ?? name) === name)
  }

  /** A reload loses what the browser had no room for, as the banner says. */
  noteAtRisk(unsent) {
    for (const one of unsent) this.of(one).wasAtRisk = true
  }

  expectTrueScreen(desk, tab) {
    const [shown, unsent] = [tab.shown(), tab.unsent()]
    if (!shown) return
    for (const one of unsent) if (one.refusal) this.of(one).wasRefused = true
    const tags = unsent.map(({ command }) => tagOf(command))
    expect(tags, 'waits twice').toEqual([...new Set(tags)])
    // A second tab cannot know what a first one did while the browser stored nothing.
    if (desk.hasLackedRoom) return

    const names = namedThings(shown).map(({ name }) => name)
    const everShown = new Set([...(this.#everShown.get(tab) ?? []), ...names])
    this.#everShown.set(tab, everShown)
    const isTwice = (name, index) => names.indexOf(name) < index
    const all = [...this.given.values()]
    const wasSetAside = (name) => all.some((given) => given.added.includes(name) && given.wasSetAside)
    expect(
      names.filter(isTwice).filter((name) => !wasSetAside(name)),
      'shown twice',
    ).toEqual([])

    // One that still waits may no longer fit a colleague's changes. It is then about to be refused.
    const removed = all
      .filter(({ command }) => command.type.startsWith('remove'))
      .flatMap(({ meant }) => Object.values(meant))
    const isDue = (given) =>
      given.desk === desk && !given.wasRefused && (desk.isAlone || !tags.includes(tagOf(given.command)))
    // A restriction also goes when one of its players is removed.
    const due = all
      .filter((given) => isDue(given) && given.command.type !== 'save-restriction')
      .flatMap(({ added }) => added)
    expect(
      due.filter((name) => everShown.has(name) && !names.includes(name) && !removed.includes(name)),
      'lost from the screen',
    ).toEqual([])
  }

  /** Results of one desk for one game become a single command if they meet somebody else's. */
  #mayBeMerged(tag, accepted) {
    const gameOf = ({ desk, command, meant }) => command.type === 'set-result' && [desk.name, command.round, meant]
    const game = gameOf(this.given.get(tag))
    const { desk, command } = this.given.get(tag)
    const isByOthers = (one) =>
      this.given.get(tagOf(one.command))?.desk !== desk && one.log.some(({ round }) => round === command.round)
    return (
      game &&
      accepted.some(isByOthers) &&
      [...this.given.values()].filter((other) => dequal(gameOf(other), game)).length > 1
    )
  }

  expectTrueServer({ accepted }) {
    for (const [tag, { command, meant, rounds, boards, wasRefused, wasAtRisk }] of this.given) {
      const times = accepted.filter((one) => tagOf(one.command) === tag)
      const said = `${tag} ${command.type}`
      expect(times.filter(({ log }) => log.length > 0).length, `${said} is applied twice`).toBeLessThan(2)
      if (!wasRefused && !wasAtRisk && !this.#mayBeMerged(tag, accepted))
        expect(times.length, `${said} is lost`).toBe(1)
      for (const { command: taken, before, after, log } of times) {
        if (isPairing(taken)) expect(boardsByName(after, rounds), `${said} has other boards`).toEqual(boards)
        else if (log.length > 0) expect(meant, `${said} reached another`).toMatchObject(whoIsMeant(taken, before))
      }
    }
  }
}
