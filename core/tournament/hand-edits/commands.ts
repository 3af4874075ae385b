export const handEditCommands = [] as const
