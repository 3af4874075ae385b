export const roundRobinCommands = [] as const
