import { dequal } from 'dequal'
import { type Accessor, createMemo, createSignal } from 'solid-js'
import type { CommandInput } from '../../../core/commands'
import { groupsOf } from '../../../core/maps'
import type { Tournament } from '../../../core/model'
import { fail, ok } from '../../../core/outcome'
import { changedFields, isStale } from '../../../core/tournament/changed-fields'
import type { LiveSection, Sent } from '../../api'
import { commandsTo, editsOf } from '../../ui'
import { QUIETLY, type Step } from '../account/account'

/** Some facts that every section has for itself, by name. */
export interface Shared<Facts extends object> {
  /** A section may lack some, as it lacks the dates of rounds that it does not play. */
  read(tournament: Tournament): Facts
  /** What a field shows where the sections differ. */
  blank(name: keyof Facts): unknown
  command(tournament: Tournament, changes: Partial<Facts>): CommandInput
  /** What else follows from the typed facts, even in a section that has them already. */
  followUp?(tournament: Tournament, typed: Partial<Facts>): CommandInput | undefined
}

export interface Difference<Facts> {
  readonly name: keyof Facts
  readonly variants: readonly { readonly value: Facts[keyof Facts]; readonly sections: readonly LiveSection[] }[]
}

export interface SharedDraft<Facts> {
  /** What the sections agree on, with what was typed on top. */
  readonly value: Accessor<Facts>
  /** Where they differ and nothing was typed. */
  readonly differences: Accessor<readonly Difference<Facts>[]>
  /** The other values that typed fields have got since the typing began. */
  readonly overtaken: Accessor<readonly Difference<Facts>[]>
  readonly typed: Accessor<Partial<Facts>>
  set(changes: Partial<Facts>): void
  /** Gives all sections this value, even if it looks like the blank that the field shows. */
  impose(name: keyof Facts, value: Facts[keyof Facts]): void
  /** One for each section that would change. */
  steps(done: string): Step[]
  /** After a save that did not reach them all, so that a second one overrules a colleague. */
  catchUp(): void
  discard(): void
}

export function createSharedDraft<Facts extends object>(
  { read, blank, command, followUp }: Shared<Facts>,
  all: Accessor<readonly LiveSection[]>,
  ticked: Accessor<readonly LiveSection[]>,
): SharedDraft<Facts> {
  const [typed, setTyped] = createSignal<Partial<Facts>>({})
  /** Each section as it was when the typing began or was last saved there, and as the arbiter last saw it. */
  let atStart = new Map<string, Facts>()
  let seen = atStart
  const catchUp = (): void => void (seen = new Map(all().map(({ id, tournament }) => [id, read(tournament())])))

  const compared = createMemo((): Difference<Facts>[] => {
    const each = ticked().map((section) => ({ section, facts: read(section.tournament()) }))
    const names = new Set(each.flatMap(({ facts }) => Object.keys(facts) as (keyof Facts)[]))
    return [...names].map((name) => ({
      name,
      variants: groupsOf(
        each.filter(({ facts }) => name in facts),
        ({ facts }) => JSON.stringify(facts[name]),
      ).flatMap((alike) =>
        alike[0] ? { value: alike[0].facts[name], sections: alike.map(({ section }) => section) } : [],
      ),
    }))
  })
  const agreed = createMemo(() => {
    const entries = compared().map(({ name, variants }) => [
      name,
      variants.length > 1 ? blank(name) : variants[0]?.value,
    ])
    return Object.fromEntries(entries) as Facts
  })
  const value = createMemo(() => {
    const shown = Object.entries(typed()).filter(([name]) => name in agreed())
    return { ...agreed(), ...Object.fromEntries(shown) }
  })

  const overtaken = (): Difference<Facts>[] =>
    compared().flatMap(({ name, variants }) => {
      if (!(name in typed())) return []
      const others = variants.flatMap(({ value: present, sections }) => {
        const changed = sections.filter(({ id }) => atStart.has(id) && !dequal(atStart.get(id)?.[name], present))
        return changed.length > 0 && !dequal(present, typed()[name]) ? { value: present, sections: changed } : []
      })
      return others.length > 0 ? { name, variants: others } : []
    })

  function type(changes: Partial<Facts>, dropped: readonly (keyof Facts)[] = []): void {
    if (Object.keys(typed()).length === 0) {
      catchUp()
      atStart = seen
    }
    const next = { ...typed(), ...changes }
    for (const name of dropped) delete next[name]
    setTyped(() => next)
  }

  function set(changes: Partial<Facts>): void {
    const touched = editsOf(value(), changes).changes
    // A blank that is typed in and emptied again must not wipe what the sections have.
    const undone = changedFields(value(), changes).filter((name) => dequal(changes[name], agreed()[name]))
    type(touched, undone)
  }

  function changesFor({ tournament }: LiveSection, given: Partial<Facts>): Partial<Facts> {
    const facts = read(tournament())
    const own = Object.fromEntries(Object.entries(given).filter(([name]) => name in facts)) as Partial<Facts>
    return editsOf(facts, own).changes
  }

  async function sendChanges(section: LiveSection, given: Partial<Facts>): Promise<Sent> {
    const [tournament, changes] = [section.tournament(), changesFor(section, given)]
    const names = Object.keys(changes) as (keyof Facts)[]
    if (names.length === 0) return ok(undefined)
    const before = seen.get(section.id) ?? read(tournament)
    const expect = Object.fromEntries(names.map((name) => [name, before[name]])) as Partial<Facts>
    if (isStale(read(tournament), expect)) return fail({ code: 'stale' })
    return commandsTo(section)(command(tournament, changes), QUIETLY)
  }

  async function send(section: LiveSection, given: Partial<Facts>): Promise<Sent> {
    const sent = await sendChanges(section, given)
    if (sent.ok) atStart.set(section.id, read(section.tournament()))
    const next = sent.ok && followUp?.(section.tournament(), given)
    return next ? commandsTo(section)(next, QUIETLY) : sent
  }

  return {
    value,
    differences: () => compared().filter(({ name, variants }) => variants.length > 1 && !(name in typed())),
    overtaken,
    typed,
    set,
    impose: (name, imposed) => type({ [name]: imposed } as Partial<Facts>),
    steps(done) {
      const given = typed()
      return ticked()
        .filter(
          (section) => Object.keys(changesFor(section, given)).length > 0 || followUp?.(section.tournament(), given),
        )
        .map((section) => ({ section, done, run: () => send(section, given) }))
    },
    catchUp,
    discard: () => void setTyped({}),
  }
}
