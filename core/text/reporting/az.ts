import type { en } from './en'

const hindrances: typeof en.hindrances = {
  sent: 'artıq göndərilib',
  'being-edited': 'əl ilə düzəliş açıqdır',
  'results-missing': 'nəticələr çatışmır',
  'game-postponed': 'təxirə salınmış partiya hələ oynanmayıb',
}

export const az: typeof en = {
  hindrances,
  refusals: {
    'round-cannot-be-sent': (f) => `Tur ${f.round} göndərilə bilməz: ${hindrances[f.hindrance]}.`,
    'no-games-to-send': () => 'Göndəriləcək partiya yoxdur.',
    'not-the-reporting-one': () => 'Bu, nüsxə və ya idxaldır. Göndərməzdən əvvəl onu hesabat verən turnir elan edin.',
  },
  warnings: {
    'report-has-gaps': (f) => `Hesabatın yoxlanışı reytinq məsulunun soruşa biləcəyi ${f.count} məqam tapdı.`,
    'no-other-copy-reports': () => 'Bu partiyalar başqa nüsxədən və ya proqramdan göndərilməyib və göndərilməyəcək.',
  },
  log: {
    'report-sent': (f) => `${f.games} partiya reytinqə göndərildi (tur ${f.rounds.join(', ')}; qəbz ${f.receipt}).`,
    'declared-reporting': () => 'Bu turnir reytinq hesabatı verən turnir elan edildi.',
    'file-imported': (f) =>
      `${f.format === 'trf' ? 'TRF faylından' : 'Ehtiyat nüsxədən'} ` +
      `${f.playerCount} oyunçu və ${f.rounds} tur idxal edildi.`,
  },
}
