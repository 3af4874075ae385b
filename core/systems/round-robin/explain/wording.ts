import type { PlayerId, Round } from '../../../model'
import type { Reason, Topic } from '../../dutch/explain/rules'
import type { BergerField } from '../../explaining/basis'
import type { Voice } from '../../explaining/voice'

/** A table's round, said once for all its boards. */
export function tableReasons(
  { input, answer }: BergerField,
  { text }: Voice,
  round: Pick<Round, 'number' | 'tableRound'>,
): Reason[] {
  const { participants, bergerRound, cycle } = input
  if (answer.pairs.length === 0) return [{ text: text.berger.finished }]
  const from = round.tableRound ?? round.number
  return [
    { text: text.berger.round(participants.length, bergerRound, cycle), rule: 'berger' },
    ...(from === round.number ? [] : [{ text: text.berger.swapped(from) }]),
  ]
}

export const reversalReasons = ({ input }: BergerField, { text }: Voice): Reason[] =>
  input.coloursReversed ? [{ text: text.berger.reversed }] : []

export const tableNumber = ({ input }: BergerField, id: PlayerId): number => input.participants.indexOf(id) + 1

/** A game as the Berger table prints it, such as `3–8`. */
export function tableEntry(field: BergerField, pair: readonly PlayerId[]): string {
  const numbers = pair.map((id) => tableNumber(field, id))
  return (field.input.coloursReversed ? numbers.reverse() : numbers).join('–')
}

export function bergerTopics(field: BergerField, voice: Voice, round: Round, id: PlayerId): Topic[] {
  const { text, name } = voice
  const { berger } = text
  const table = tableReasons(field, voice, round)
  const pair = field.answer.pairs.find((each) => each.includes(id))
  if (!pair) {
    const rests = field.answer.pairs.length > 0 ? [{ text: berger.rests(name(id), tableNumber(field, id)) }] : []
    return [{ kind: 'bye', reasons: [...rests, ...table] }]
  }
  const [white, black] = pair
  const numbers = berger.numbers(name(white), tableNumber(field, white), name(black), tableNumber(field, black))
  return [
    { kind: 'opponent', reasons: [{ text: numbers }, ...table] },
    {
      kind: 'colour',
      reasons: [{ text: berger.entry(tableEntry(field, pair)), rule: 'berger' }, ...reversalReasons(field, voice)],
    },
  ]
}
