export const keizerCommands = [] as const
