import { playersText } from '#locales/players'
import { hasOption } from '../../../core/systems/traits'
import type { PlayersExtension } from '../../players/extension'
import { useText } from '../../ui'
import { ByePreferenceDialog } from './ByePreferenceDialog'

const t = useText(playersText)

export default {
  order: 10,
  when: ({ settings }) => settings.byePreferences && hasOption(settings, 'byePreferences'),
  tasks: () => [{ label: t().tasks.byePreference, Dialog: ByePreferenceDialog }],
} satisfies PlayersExtension
