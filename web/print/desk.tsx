import { printText } from '#locales/print'
import { isTeamEvent } from '../../core/systems/traits'
import type { UrlValues } from '../api/url'
import type { Desk, DeskExtension, MenuEntry } from '../pairings/desk/extension'
import { useText } from '../ui'
import { type DocumentName, printAddress } from './documents'

const t = useText(printText)

function menu({ id, tournament, round }: Desk): MenuEntry[] {
  if (!round) return []
  const entry = (name: DocumentName, label = t().documents[name].name, query: UrlValues = {}): MenuEntry => ({
    group: 'print',
    label,
    href: printAddress(id, name, { round: round.number, ...query }),
    newTab: true,
  })
  return [
    entry('pairings'),
    entry('pairings', t().menu.absentees, { absentees: true }),
    entry('by-name'),
    ...(isTeamEvent(tournament.settings) ? [entry('match-sheets')] : []),
    entry('result-cards'),
    entry('result-cards', t().menu.test, { cards: 'test' }),
    entry('result-cards', t().menu.stack, { cards: 'stack' }),
  ]
}

export default { order: 50, menu } satisfies DeskExtension
