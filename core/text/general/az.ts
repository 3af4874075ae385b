import type { en } from './en'

const exitCauses: typeof en.exitCauses = {
  chosen: 'hakim belə qərar verib',
  keizer: 'Keyzer FIDE sistemi deyil',
  'pairing-by-category': 'kateqoriyalar ayrıca püşklənir',
  'match-format': 'İsveçrə sistemi iki partiyalıq matçlarla oynanır',
  'postponed-value': 'təxirə salınmış partiya heç-heçə sayılmır',
  'not-played': 'təxirə salınmış partiya oynanılmamış sayılır',
  scoring: 'heç-heçə və ya bay qələbədən çox xal verir',
  'restriction-changed': 'püşk məhdudiyyəti birinci turdan sonra dəyişir',
  wish: 'püşk istəyi lövhəni dəyişir',
  'bye-preference': 'bay seçimi lövhəni dəyişir',
  'extra-points': 'əlavə xallar lövhəni dəyişir',
}

export const az: typeof en = {
  exitCauses,
  refusals: {
    forbidden: () => 'Bu turnirdəki rolunuz buna icazə vermir.',
    'no-such-round': (f) => `Tur ${f.round} hələ püşklənməyib.`,
    'no-such-board': (f) => `Tur ${f.round}: ${f.board} nömrəli lövhə yoxdur.`,
    'no-such-player': () => 'Bu oyunçu turnirdə yoxdur. Ola bilsin, indicə silinib.',
    stale: () => 'Siz baxandan sonra kimsə bunu dəyişib. Yenidən baxın və dəyişikliyi təkrarlayın.',
  },
  warnings: {
    'leaves-fide-mode': (f) => `Bu, FIDE rejimini bitirir, çünki ${exitCauses[f.cause]}.`,
    'leaving-is-permanent': () => 'FIDE rejimini bərpa nöqtəsindən belə geri qaytarmaq olmur.',
  },
  log: {
    created: (f) => `“${f.name}” turniri yaradıldı.`,
    'restore-point-taken': (f) => `Bərpa nöqtəsi yaradıldı${f.name ? `: ${f.name}` : ''}.`,
    'fide-mode-left': (f) => `Tur ${f.round}: FIDE rejimindən çıxıldı, çünki ${exitCauses[f.cause]}.`,
  },
}
