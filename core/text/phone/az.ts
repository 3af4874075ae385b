import type { en } from './en'

const ROLES = { steward: 'zal köməkçisi', deputy: 'hakim müavini' }

const ENDS = {
  expired: 'Bu kodun vaxtı bitib. Hakimdən yenisini istəyin.',
  revoked: 'Bu kod ləğv edilib və ya onu yaradanın artıq kod vermək hüququ yoxdur. Hakimdən yenisini istəyin.',
  archived: 'Bu turnir arxivləşdirilib. Hakim onu vaxtında yenidən açsa, kod yenə işləyəcək.',
  binned: 'Bu turnir silinib. Sahibi onu vaxtında geri qaytarsa, kod yenə işləyəcək.',
}

export const az: typeof en = {
  refusals: {
    'no-such-pass': () => 'Bu kod tanınmır. Onu yoxlayın və ya hakimdən yenisini istəyin.',
    'pass-ended': (f) => (f.cause ? ENDS[f.cause] : 'Bu kod artıq işləmir.'),
    'phone-too-fast': () => 'Buradan həddindən çox sorğu gəlib. Bir dəqiqə gözləyin.',
    'too-many-passes': (f) => `Eyni vaxtda ən çox ${f.limit} telefon kodu qüvvədə ola bilər. Əvvəlcə birini ləğv edin.`,
    'board-not-covered': (f) => `Lövhə ${f.board} bu kodun lövhələrindən deyil.`,
    'round-not-for-phone': (f) => `Tur ${f.round} üçün bu kodla nəticə daxil etmək olmur.`,
    'only-blank-boards': (f) =>
      `Zal köməkçisi yalnız boş lövhələri doldurur. Lövhə ${f.board} üçün hakimə müraciət edin.`,
    'board-being-edited': (f) =>
      `Lövhə ${f.board} hakim tərəfindən dəyişdirilir. Nəticəsi iş bitənədək gözləyir; digər lövhələrlə davam edin.`,
    'only-the-arbiter': (f) => `Lövhə ${f.board}: bu nəticəni yalnız hakim təsdiq edə bilər.`,
    'entry-already-checked': () => 'Telefondan gələn bu nəticə artıq təsdiq və ya rədd edilib.',
  },
  warnings: {},
  log: {
    'pass-issued': (f) => `Telefon kodu verildi: ${f.holder} (${ROLES[f.role]}).`,
    'pass-revoked': (f) => `Telefon kodu ləğv edildi: ${f.holder}.`,
    'entries-confirmed': (f) => `Telefonlardan gələn ${f.count} nəticə təsdiq edildi.`,
    'entry-rejected': (f) => `Tur ${f.round}, lövhə ${f.board}: telefondan gələn nəticə rədd edildi.`,
  },
}
