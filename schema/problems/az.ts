import type { en } from './en'
import { describeFaults } from './fault-text'

export const az: typeof en = {
  'signed-out': () => 'Hesaba daxil olmamısınız. Daxil olun və yenidən cəhd edin.',
  'not-found': () => 'Bu mövcud deyil və ya ona girişiniz yoxdur.',
  'invalid-request': (f) => `Bu, yanlışdır: ${f.faults ? describeFaults(f.faults, 'az') : f.detail}`,
  'too-large': (f) => `Həcm çox böyükdür. Hədd ${f.megabytes} MB-dır.`,
  'wrong-origin': () => 'Sorğu başqa saytdan gəldiyi üçün rədd edildi.',
  'https-required': () =>
    'Bu sayt dəyişiklikləri və canlı bağlantıları yalnız HTTPS ilə qəbul edir. Ünvanda http:// əvəzinə https:// yazın.',
  'key-reused': () => 'Bu Idempotency-Key artıq başqa sorğu üçün işlədilib.',
  'pairing-in-progress': (f) => `Tur ${f.round} hazırda püşklənir. Bitməsini gözləyin.`,
  'pairing-outdated': (f) =>
    `Tur ${f.round} püşklənərkən turnir dəyişdi, ona görə lövhələr saxlanmadı. Yenidən püşkləyin.`,
  'no-such-question': (f) => `Tur ${f.round}: püşkdə belə sual yaranmır. Ola bilsin, tur yenidən püşklənib.`,
  'explanation-outdated': (f) => `Cavab hesablanarkən tur ${f.round} dəyişdi. Yenidən soruşun.`,
  'job-failed': () => 'Hesablama bir neçə dəfə alınmadı və dayandırıldı. Heç nə dəyişməyib. Yenidən cəhd edin.',
  'too-many-jobs': () => 'Artıq çoxlu hesablama növbədədir. Bir neçəsi bitəndə yenidən cəhd edin.',
  'job-cancelled': () => 'Hesablama ləğv edildi. Heç nə dəyişməyib.',
  'not-configured': () => 'Serverdə ən azı 32 simvolluq BETTER_AUTH_SECRET yoxdur və server onsuz işləmir.',
  'storage-full': (f) =>
    f.medium === 'disk'
      ? 'Serverin diski doludur, ona görə həmin kompüterdə yer boşaldılana qədər heç nə saxlanıla bilməz.'
      : 'Saytın verilənlər bazası doludur, ona görə saytın idarəçisi yer boşaldana qədər heç nə saxlanıla bilməz.',
  'server-error': () => 'Serverdə xəta baş verdi. Yenidən cəhd edin.',
  'set-aside': () => 'Bu dəyişiklik kənara qoyulub və saxlanılmayıb. O, səhifənin yuxarısında qalır.',
  offline: () => 'Serverə qoşulmaq olmur. Bağlantını yoxlayın və yenidən cəhd edin.',
}
