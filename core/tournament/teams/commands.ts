export const teamCommands = [] as const
