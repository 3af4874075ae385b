import { numberList } from '../facts'
import type { en } from './en'

const boards = (numbers: readonly number[]): string => `lövhə ${numberList('az', numbers)}`

export const az: typeof en = {
  refusals: {
    'preview-needs-a-swiss': () => 'Növbəti tura ilkin baxış yalnız fərdi İsveçrə sistemində var.',
    'preview-needs-a-round': () => 'Birinci tur püşklənməmiş ilkin baxış mümkün deyil.',
    'too-many-open-games': (f) =>
      `Hələ ${f.count} partiya davam edir. İlkin baxış ən çoxu ${f.limit} partiya qalanda mümkündür.`,
    'preview-outdated': () => 'Turnir dəyişib, ona görə ilkin baxış yenidən hesablanır. Ona bir daha baxın.',
    'preview-not-ready': () => 'Nəticələrin bütün kombinasiyaları hələ hesablanmayıb. İlkin baxışı gözləyin.',
    'not-in-the-preview': (f) => `Tur ${f.round}: bu oyunçu püşkdə iştirak etməyəcək.`,
    'no-fixed-boards': (f) => `Tur ${f.round}: hələ heç bir lövhə dəqiq deyil, elan ediləcək bir şey yoxdur.`,
    'nothing-announced': (f) => `Tur ${f.round}: heç bir lövhə elan edilməyib.`,
    'announcement-needs-public-round': (f) =>
      `Tur ${f.round} hələ dərc edilməyib. O dərc edilməyincə açıq səhifələr sonrakı turu göstərə bilməz.`,
  },
  warnings: {
    'announced-boards-go': (f) =>
      `Artıq dəqiq olmadığı üçün elan geri götürülür: ${boards(f.boards)}. Həmin ad kartlarını yığışdırın.`,
    'renumbering-after-announcing': (f) =>
      `Tur ${f.round}: lövhələr indiki start nömrələri ilə elan edilib. Yenidən nömrələmə onları dəyişə bilər.`,
    'announcement-hints-at-results': (f) =>
      `Tur ${f.round}: nəticələr dərc edilməyib. Elan edilmiş lövhələr onların bəzilərini üzə çıxarır.`,
  },
  log: {
    'boards-announced': (f) =>
      `Tur ${f.round}: ${f.count} dəqiq lövhə elan edildi.` +
      (f.added.length > 0 ? ` Yeni: ${boards(f.added)}.` : '') +
      (f.dropped.length > 0 ? ` Geri götürüldü: ${boards(f.dropped)}.` : ''),
    'announcement-checked': (f) =>
      `Tur ${f.round}: elan edilmiş lövhələr yenidən yoxlanıldı. ` +
      (f.uncertain.length > 0 ? `Artıq dəqiq deyil: ${boards(f.uncertain)}.` : 'Hamısı hələ də dəqiqdir.'),
    'announcement-compared': (f) =>
      f.broken.length > 0
        ? `Tur ${f.round} elandan fərqlənir: ${boards(f.broken)}.`
        : `Tur ${f.round}: elan edilmiş bütün lövhələr düz çıxdı (${f.count}).`,
    'announcement-withdrawn': (f) => `Tur ${f.round}: ${f.count} lövhənin elanı geri götürüldü.`,
    'announcement-published': (f) =>
      f.published
        ? `Tur ${f.round}: elan edilmiş lövhələr açıq səhifələrdə ilkin kimi göstərildi.`
        : `Tur ${f.round}: elan edilmiş lövhələr açıq səhifələrdən götürüldü.`,
  },
}
