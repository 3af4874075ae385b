import type { DeskExtension } from '../pairings/desk/extension'
import { OwnOverlap } from './boards/OwnOverlap'

export default { order: 10, Notice: OwnOverlap } satisfies DeskExtension
