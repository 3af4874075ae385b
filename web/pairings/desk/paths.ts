export const roundPath = (id: string, round: number): string => `/tournaments/${id}/pairings/${round}`
