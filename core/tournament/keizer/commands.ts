import { setPresence } from './attendance'

export const keizerCommands = [setPresence] as const
