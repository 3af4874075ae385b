import { onCleanup } from 'solid-js'

/** Dialogs, menus and an Undo hold the ids that they were opened with. When ids change hands, they all have to go. */

interface Offer {
  readonly withdraw: () => void
  /** Whether the user would miss it, and so has to be told why it went. */
  readonly isMissed: boolean
}

const offers = new Set<Offer>()

export function useWithdrawal(withdraw: () => void, { isMissed = false } = {}): void {
  const offer = { withdraw, isMissed }
  offers.add(offer)
  onCleanup(() => offers.delete(offer))
}

/** Tells whether anything went that the user would miss. */
export function withdrawAll(): boolean {
  const open = [...offers]
  for (const offer of open) if (offers.has(offer)) offer.withdraw()
  return open.some(({ isMissed }) => isMissed)
}
