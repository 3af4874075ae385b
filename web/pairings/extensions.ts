import type { DeskExtension } from './desk/extension'

export const EXTENSIONS = Object.values(
  import.meta.glob<DeskExtension>('../**/desk.tsx', { eager: true, import: 'default' }),
).sort((one, other) => one.order - other.order)
