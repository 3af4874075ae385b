/** A number of points in hundredths, so that sums are exact: a win at chess is 100. */
export type Points = number

export const ONE_POINT: Points = 100

export const toPoints = (decimal: number): Points => Math.round(decimal * ONE_POINT)

export const toDecimal = (points: Points): number => points / ONE_POINT

/** Points as a crosstable shows them: `3`, `3½`, `½`, or `2.25` where halves do not suffice. */
export function formatPoints(points: Points): string {
  const size = Math.abs(points)
  if (size % ONE_POINT !== ONE_POINT / 2) return String(toDecimal(points))
  const whole = Math.floor(size / ONE_POINT)
  return `${points < 0 ? '-' : ''}${whole === 0 ? '' : whole}½`
}
