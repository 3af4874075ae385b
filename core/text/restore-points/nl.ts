import type { en } from './en'

export const nl: typeof en = {
  refusals: {
    'named-points-are-full': (f) =>
      `Er is geen plaats voor nog een herstelpunt met een naam: een toernooi bewaart er ${f.limit}, of minder zodra ze ` +
      `${f.megabytes} MB innemen. Verwijder er een dat je niet meer nodig hebt, of maak dit zonder naam.`,
  },
  warnings: {},
  log: {
    'restore-point-deleted': (f) => `Herstelpunt verwijderd${f.name ? `: ${f.name}` : ''}.`,
  },
}
