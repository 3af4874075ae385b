export const previewCommands = [] as const
