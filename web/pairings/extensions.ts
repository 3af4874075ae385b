import type { DeskExtension } from './extension'

export const EXTENSIONS = Object.values(
  import.meta.glob<DeskExtension>('../*/desk.tsx', { eager: true, import: 'default' }),
)
