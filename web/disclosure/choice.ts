import { createSignal } from 'solid-js'
import type { Publishing, Tournament } from '../../core/model'
import { hasChildren } from '../../core/public/children'
import { isPrivate } from '../../core/tournament/publication'
import { today } from '../ui/dates'

/** How much of the players spectators see. */
export type Disclosure = Pick<Publishing, 'names' | 'surnameFirst' | 'hideClubs'>

/** Fields for `publish-round` or `set-publishing`. */
export type PublicChoice = { [Field in keyof Disclosure]?: NonNullable<Disclosure[Field]> }

/** Only then is there a question, so a club night is published as quickly as ever. */
export const opensWithChildren = (tournament: Tournament): boolean =>
  isPrivate(tournament) && hasChildren(tournament, today())

export interface DraftChoice {
  value(): Disclosure
  set(changes: PublicChoice): void
  /** Leaves out what stays as it was, so that it undoes nothing that a colleague has chosen meanwhile. */
  choiceFor(tournament: Tournament): PublicChoice
}

/** One choice for events with children. It starts on short names, unless full names were chosen for all of them. */
export function createDraftChoice(tournaments: readonly Tournament[]): DraftChoice {
  const stored = tournaments.map(({ publishing }) => publishing)
  const [value, setValue] = createSignal<Disclosure>({
    names: stored.every(({ names, namesChosen }) => namesChosen && names === 'full') ? 'full' : 'initial',
    surnameFirst: stored.length === 1 ? (stored[0]?.surnameFirst ?? null) : null,
    hideClubs: stored.some(({ hideClubs }) => hideClubs),
  })
  return {
    value,
    set: (changes) => setValue({ ...value(), ...changes }),
    choiceFor(tournament) {
      if (!tournaments.includes(tournament)) return {}
      const [{ names, surnameFirst, hideClubs }, old] = [value(), tournament.publishing]
      return {
        ...((names !== old.names || !old.namesChosen) && { names }),
        ...(surnameFirst !== null && surnameFirst !== old.surnameFirst && { surnameFirst }),
        ...(hideClubs !== old.hideClubs && { hideClubs }),
      }
    },
  }
}
