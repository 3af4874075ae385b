import { createContext, onCleanup, useContext } from 'solid-js'

/** Saves what was typed in a field, if anything. Answers whether all is saved then. */
export type Save = () => Promise<boolean>

/** The fields of the check. A phone may not leave a field when a button is tapped, so sending saves them all first. */
export const Saves = createContext<Set<Save>>()

export function useSaveBeforeSending(save: Save): void {
  const saves = useContext(Saves)
  if (!saves) throw new Error('A field of the check needs the dialog that sends')
  saves.add(save)
  onCleanup(() => saves.delete(save))
}

/** In these fields Enter must not send the report, which cannot be taken back. */
export function nextOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { target, currentTarget: part } = event
  if (event.key !== 'Enter' || !(target instanceof HTMLInputElement)) return
  event.preventDefault()
  const controls = [...part.querySelectorAll<HTMLElement>('input, button')]
  const next = controls[controls.indexOf(target) + 1]
  if (next) next.focus()
  else part.focus({ preventScroll: true })
}
