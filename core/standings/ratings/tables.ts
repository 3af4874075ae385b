/** B.02 table 8.1.1: the rating difference for a score of 50%, 51%, … 100%. */
const DIFFERENCES = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184, 193, 202,
  211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
  800,
]

/** B.02 table 8.1.2: the largest rating difference at which the stronger player expects 50%, 51%, … 99%. */
const UPPER_BOUNDS = [
  3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162, 170, 179, 188, 197,
  206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619,
  735,
]

export function ratingDifference(percentage: number): number {
  const size = DIFFERENCES[Math.abs(percentage - 50)] ?? 0
  return percentage < 50 ? -size : size
}

/** The percentage expected by someone rated `lead` above the opponent. */
export function expectedPercentage(lead: number): number {
  const row = UPPER_BOUNDS.findIndex((bound) => Math.abs(lead) <= bound)
  const edge = row === -1 ? 50 : row
  return lead < 0 ? 50 - edge : 50 + edge
}

/** For ratings a game counts 1, ½ or 0, whatever the event's scoring. */
export const GAME_PERCENTAGE = { win: 100, draw: 50, loss: 0 } as const
