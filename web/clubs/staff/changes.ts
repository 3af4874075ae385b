import { createSignal } from 'solid-js'

const [staffChanges, setStaffChanges] = createSignal(0)

/** Counts the roles that were changed or ended in this tab, for lists that rest on them. */
export { staffChanges }

export const noteStaffChange = (): void => void setStaffChanges((count) => count + 1)
