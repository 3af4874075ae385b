import { dutchText } from '#locales/dutch'
import { exchangePartnersOf } from '../../../core/systems/dutch/commands'
import type { PlayersExtension } from '../../players/extension'
import { useText } from '../../ui'
import { ExchangeDialog } from './ExchangeDialog'
import { RenumberNotice } from './RenumberNotice'

const t = useText(dutchText)

export default {
  order: 20,
  when: ({ settings }) => settings.system === 'swiss',
  tasks: (tournament, player) =>
    exchangePartnersOf(tournament, player).length > 0 ? [{ label: t().exchange, Dialog: ExchangeDialog }] : [],
  Notice: RenumberNotice,
} satisfies PlayersExtension
