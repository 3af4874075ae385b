import type { en } from './en'

const presences = {
  here: 'buradadır',
  excused: 'xəbər edib gəlməyib',
  'club-duty': 'klub tapşırığındadır',
  zero: 'xəbərsiz gəlməyib',
}

export const az: typeof en = {
  refusals: {
    'not-a-ladder': () => 'Bu, yalnız Keizer sistemində mümkündür.',
    'presence-after-pairing': (f) =>
      `Tur ${f.round} artıq püşklənib. Oynayanları dəyişmək üçün onu əl ilə düzəldin və ya püşkü ləğv edin.`,
    'presence-after-season': (f) => `Tur ${f.round} yoxdur: mövsümdə ${f.roundCount} tur var.`,
    'left-the-ladder': (f) =>
      `${f.name} yarışdan çıxıb və ya xaric edilib. Əvvəlcə onu Oyunçular səhifəsində qaytarın.`,
  },
  warnings: {},
  log: {
    'presence-set': (f) => `Tur ${f.round}: ${f.name ?? `${f.count} oyunçu`} ${presences[f.presence]}.`,
  },
}
