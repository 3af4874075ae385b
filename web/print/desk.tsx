import { printText } from '#locales/print'
import { isTeamEvent } from '../../core/systems/traits'
import type { UrlValues } from '../network/url'
import type { Desk, DeskExtension, MenuAction } from '../pairings/desk/extension'
import { useText } from '../ui'
import { type DocumentName, printAddress } from './documents'

const t = useText(printText)

function menu({ id, tournament, round }: Desk): MenuAction[] {
  if (!round) return []
  const item = (name: DocumentName, label = t().documents[name].name, query: UrlValues = {}): MenuAction => ({
    group: 'print',
    label,
    href: printAddress(id, name, { round: round.number, ...query }),
    newTab: true,
  })
  return [
    item('pairings'),
    item('pairings', t().menu.absentees, { absentees: true }),
    item('by-name'),
    ...(isTeamEvent(tournament.settings) ? [item('match-sheets')] : []),
    item('result-cards'),
    item('result-cards', t().menu.test, { cards: 'test' }),
    item('result-cards', t().menu.stack, { cards: 'stack' }),
  ]
}

export default { order: 50, menu } satisfies DeskExtension
