export const tournamentPath = (id: string): string => `/tournaments/${encodeURIComponent(id)}`

/** The staff's page of a club. */
export const clubHomePath = (id: string): string => `/clubs/${encodeURIComponent(id)}`

/** The staff's page of a festival. */
export const festivalHomePath = (id: string): string => `/festivals/${encodeURIComponent(id)}`
