/** A period of TRF record 222: `[moves/]seconds[+increment]`. */
const PERIOD = /^(?:(\d{1,3})\/)?(\d{1,7})(?:\+(\d{1,5}))?$/

/** PGN's own words for unknown, no clock and a sandclock. */
const ONLY_IN_PGN = /^(\?|-|\*[1-9]\d*)$/

function descriptorOf(period: string, isLast: boolean): string | null {
  const [moves = 0, seconds = 0, increment = 0] = (PERIOD.exec(period) ?? []).slice(1).map((part) => Number(part ?? 0))
  if (seconds === 0) return null
  // PGN has no increment in a period of so many moves, so the period gets all the time that those moves bring.
  if (moves > 0) return `${moves}/${seconds + moves * increment}`
  if (!isLast) return null
  return increment > 0 ? `${seconds}+${increment}` : `${seconds}`
}

/** The TimeControl tag (PGN 9.6.1) for a TRF's coded time control. Null for unequal clocks and for free text. */
export function pgnTimeControl(code: string): string | null {
  const plain = code.replace(/ ?([/+:-]) ?/g, '$1').replace(/^W(.+)-B\1$/i, '$1')
  if (ONLY_IN_PGN.test(plain)) return plain
  const descriptors = plain.split(':').map((period, at, all) => descriptorOf(period, at === all.length - 1))
  return descriptors.includes(null) ? null : descriptors.join(':')
}
