import type { en } from './en'

export const az: typeof en = {
  refusals: {
    'named-points-are-full': (f) =>
      `Daha bir adlı bərpa nöqtəsi üçün yer yoxdur: turnirdə ən çox ${f.limit} belə nöqtə saxlanır, həcmləri ` +
      `${f.megabytes} MB-a çatanda isə daha az. Lazım olmayan birini silin və ya bunu adsız yaradın.`,
  },
  warnings: {},
  log: {
    'restore-point-deleted': (f) => `Bərpa nöqtəsi silindi${f.name ? `: ${f.name}` : ''}.`,
  },
}
