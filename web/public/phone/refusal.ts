import type { PhoneText } from '#locales/phone'
import { formatResult } from '../../../core/model/result'
import { bothSides } from '../../../core/text/direction'
import type { WordedFailure } from '../../../schema/problems'

/**
 * The server numbers boards through the round, while in a team event the phone lists board 3 as `2.1`.
 * So whatever is said about a board is worded here, with the label that the helper saw.
 */
export function wordRefusal(error: WordedFailure, label: string, text: PhoneText): string {
  if (!('board' in error)) return error.message
  switch (error.code) {
    case 'board-changed': {
      const result = error.result ? formatResult(error.result) : text.noResult
      return text.changedTo({ board: label, reads: `${bothSides(error.white || '–', error.black || '–')}, ${result}` })
    }
    case 'board-being-edited':
      return text.beingEdited({ board: label })
    case 'only-the-arbiter':
      return text.onlyTheArbiter({ board: label })
    default:
      return text.notFromPhone({ board: label })
  }
}
