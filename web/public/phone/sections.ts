import { type Accessor, createMemo, mapArray } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import type { Journal } from '../../../core/phone/journal'
import type { PhoneSection } from '../../../core/phone/view'
import { keep, recall } from '../client/storage'
import { journalKeyOf } from './links'
import { createPhone, type Phone } from './phone'

/** One tournament that a code reaches, with its own boards and its own line of entries. */
export interface Section {
  readonly phone: Phone
  /** Empty for a tournament's own code. */
  label(): string
}

/** `own` is the code's line without a section. It has the boards of a tournament, or the sections of a festival. */
export function createSections(base: string, own: Phone, text: PhoneText): Accessor<readonly Section[]> {
  const key = `${base}:sections`
  const hasEntries = (section: string): boolean => recall<Journal>(journalKeyOf({ base, section }), []).length > 0

  /** A section that the code no longer reaches stays while it has entries, so that none is lost unseen. */
  const known = createMemo(
    (before: PhoneSection[]) => {
      const reached = own.list.state.view?.sections?.map(({ id, label }) => ({ id, label })) ?? []
      const gone = before.filter(({ id }) => !reached.some((each) => each.id === id) && hasEntries(id))
      const all = [...reached, ...gone]
      if (all.length + before.length > 0) keep(key, all)
      return all
    },
    recall<PhoneSection[]>(key, []),
  )

  // A phone runs for as long as the page, so a section that comes back must not get a second one.
  const phones = new Map<string, Phone>()
  const sections = mapArray(
    () => known().map(({ id }) => id),
    (id): Section => {
      const phone = phones.get(id) ?? createPhone(base, text, id)
      phones.set(id, phone)
      return { phone, label: () => known().find((each) => each.id === id)?.label ?? '' }
    },
  )
  const alone = [{ phone: own, label: () => '' }]
  return createMemo(() => (sections().length > 0 ? sections() : alone))
}
