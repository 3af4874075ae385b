import type { DeskExtension } from '../../pairings/desk/extension'

export const DESK_EXTENSIONS = Object.values(
  import.meta.glob<DeskExtension>('../../**/desk.tsx', { eager: true, import: 'default' }),
)
