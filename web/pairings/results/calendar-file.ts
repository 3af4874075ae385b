import { resultsText } from '#locales/results'
import { calendarFile } from '../../../core/formats/calendar'
import type { Board } from '../../../core/model'
import { bothSides } from '../../../core/text/direction'
import { nameOf } from '../../../core/tournament/update'
import { saveFile } from '../../downloads/save'
import { useText } from '../../ui'
import type { Desk } from '../desk/extension'

export function downloadCalendarFile({ id, tournament, number: round }: Desk, board: Board): void {
  const day = board.postponed?.agreedDate
  if (!day) return
  const game = {
    uid: `${id}-${round}-${board.white}-${board.black}`,
    when: { day },
    summary: bothSides(nameOf(tournament, board.white), nameOf(tournament, board.black)),
    description: useText(resultsText)().postponedGameOf({ event: tournament.settings.name, round }),
  }
  const file = calendarFile({ madeAt: Date.now(), events: [game] })
  saveFile({ name: `round-${round}-board-${board.number}.ics`, type: 'text/calendar; charset=utf-8', content: file })
}
