const CARDS_PER_PAGE = 8
const TEST_CARDS = 3

export const CARD_ORDERS = ['boards', 'stack', 'test'] as const
export type CardOrder = (typeof CARD_ORDERS)[number]

/**
 * The cards of each page, by position; undefined leaves a position blank. In `stack` order a position runs on from
 * page to page, so the piles of one cut through all pages, laid on each other, are in board order.
 */
export function impose<Card>(all: readonly Card[], order: CardOrder, perPage = CARDS_PER_PAGE): (Card | undefined)[][] {
  const cards = order === 'test' ? all.slice(0, TEST_CARDS) : all
  const pages = Math.ceil(cards.length / perPage)
  return Array.from({ length: pages }, (_, page) =>
    Array.from({ length: perPage }, (_, at) => cards[order === 'stack' ? at * pages + page : page * perPage + at]),
  )
}
