import { roundRobinExplanationsText } from '#locales/round-robin-explanations'
import type { PlayerId, Round } from '../../../model'
import { type BergerField, pairInTable, tableNumber } from '../../berger/stored-table'
import { type Citation, HANDBOOK, type Reason, type Topic } from '../../explaining/topics'
import type { Voice } from '../../explaining/voice'

const bergerRule = ({ language }: Voice): Citation => ({
  article: 'C.05 Annex 1',
  statement: roundRobinExplanationsText[language].rule,
  url: HANDBOOK,
})

/** Which round of the table this is, said once for all its boards. */
export function tableReasons(
  { input, answer }: BergerField,
  voice: Voice,
  { number, tableRound }: Pick<Round, 'number' | 'tableRound'>,
): Reason[] {
  const text = roundRobinExplanationsText[voice.language]
  if (answer.pairs.length === 0) return [{ text: text.finished }]
  const { participants, bergerRound, cycle } = input
  const place = { size: participants.length, round: bergerRound }
  const scheduledAs = tableRound ?? number
  return [
    { text: cycle > 1 ? text.roundOfCycle({ ...place, cycle }) : text.round(place), rule: bergerRule(voice) },
    ...(scheduledAs === number ? [] : [{ text: text.swapped({ round: scheduledAs }) }]),
  ]
}

export const reversalReasons = ({ input }: BergerField, { language }: Voice): Reason[] =>
  input.coloursReversed ? [{ text: roundRobinExplanationsText[language].reversed }] : []

export const describeRest = (field: BergerField, { language, name }: Voice, id: PlayerId): string =>
  roundRobinExplanationsText[language].rests({ name: name(id), number: tableNumber(field, id) })

/** One player's round in words. */
export function roundRobinTopics(field: BergerField, voice: Voice, round: Round, id: PlayerId): Topic[] {
  const text = roundRobinExplanationsText[voice.language]
  const table = tableReasons(field, voice, round)
  const pair = field.answer.pairs.find((each) => each.includes(id))
  if (!pair) {
    const rests = field.answer.pairs.length > 0 ? [{ text: describeRest(field, voice, id) }] : []
    return [{ kind: 'bye', reasons: [...rests, ...table] }]
  }
  const [white, black] = pair
  const numbers = text.numbers({
    white: voice.name(white),
    whiteNumber: tableNumber(field, white),
    black: voice.name(black),
    blackNumber: tableNumber(field, black),
  })
  const listed: Reason = { text: text.listedAs({ numbers: pairInTable(field, pair) }), rule: bergerRule(voice) }
  return [
    { kind: 'opponent', reasons: [{ text: numbers }, ...table] },
    { kind: 'colour', reasons: [listed, ...reversalReasons(field, voice)] },
  ]
}
