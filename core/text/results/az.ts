import { formatResult } from '../../model'
import { numberList } from '../facts'
import { type en, fromTo, type Game, names, shown } from './en'

const game = (f: Game): string => `Tur ${f.round}, lövhə ${f.board} (${names(f)})`

export const az: typeof en = {
  refusals: {
    'board-changed': (f) =>
      `Lövhə ${f.board} bu arada dəyişib: ${names(f)}, ${shown(f.result, 'nəticə yoxdur')}. Heç nə saxlanılmadı.`,
    'seat-is-empty': (f) => `Tur ${f.round}, lövhə ${f.board}: boş yer var.`,
    'match-is-decided': (f) => `Lövhə ${f.board}: matçın nəticəsi bütövlükdə təyin edilib. Əvvəl onu ləğv edin.`,
    'round-is-closed': (f) =>
      `Tur ${f.round} FIDE rejimində bağlanıb (C.04.2 4.3). Səhv nəticəni yalnız reytinq üçün düzəltmək olar.`,
    'round-is-still-open': (f) => `Tur ${f.round}: bu partiyanı hələ birbaşa düzəltmək olar.`,
    'postponing-is-off': () => 'Bu turnirdə partiyalar təxirə salınmır. Ayarlarda buna icazə vermək olar.',
    'game-has-result': (f) => `Tur ${f.round}, lövhə ${f.board}: nəticə var. Əvvəl onu silin.`,
    'game-is-not-postponed': (f) => `Tur ${f.round}, lövhə ${f.board}: partiya təxirə salınmayıb.`,
  },
  warnings: {
    'round-was-sent': (f) => `Tur ${f.round} reytinq üçün göndərilib. Bu dəyişikliyi federasiyaya özünüz bildirin.`,
    'postponed-game-decided': (f) =>
      `${game(f)} müvəqqəti hesabdan fərqli bitir: ${formatResult(f.result)}. Sonrakı turlar dəyişmir.`,
    'blanks-become-postponed': (f) =>
      `Tur ${f.round}: bu lövhələr təxirə salınır və heç-heçə sayılır: ${numberList('az', f.boards)}.`,
  },
  log: {
    'result-set': (f) => `${game(f)}: ${fromTo(f, 'silindi')}.`,
    'corrected-for-rating': (f) => `${game(f)}, yalnız reytinq üçün: ${fromTo(f, 'oynanıldığı kimi')}.`,
    'game-postponed': (f) => {
      const by = f.by ? ` ${f[f.by]} tərəfindən` : ''
      const until = f.agreedDate ? ` ${f.agreedDate} tarixinə` : ''
      return `${game(f)}:${by}${until} təxirə salındı, ${formatResult(f.countsAs)} sayılır.`
    },
    'postponement-cancelled': (f) => `${game(f)}: təxirəsalma ləğv edildi.`,
    'game-written-off': (f) => `${game(f)}: oynanılmamış sayıldı.`,
    'blanks-postponed': (f) => `Tur ${f.round}: açıq lövhələr təxirə salındı: ${numberList('az', f.boards)}.`,
  },
}
