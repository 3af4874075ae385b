export const reportingCommands = [] as const
