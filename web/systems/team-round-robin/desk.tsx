import type { DeskExtension } from '../../pairings/desk/extension'
import { Leavers } from './Leavers'

export default {
  order: 75,
  when: ({ settings }) => settings.system === 'team-round-robin',
  Panel: Leavers,
} satisfies DeskExtension
