const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u

/**
 * For a text that shares a line with others. A name that runs from right to left would otherwise swap places with the
 * number or the name after it, so it goes between Unicode's invisible isolates.
 */
export const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2066${text}\u2069` : text)

/** The two sides of a game or a match, which keep their order in any script, as the result beside them does. */
export const bothSides = (first: string, second: string): string => `${isolated(first)} – ${isolated(second)}`
