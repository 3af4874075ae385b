import type { Edit } from '../../commands/hand-edits/edits'
import { formatResult } from '../../model'
import { listOf } from '../catalogue'
import { numberList } from '../facts'
import type { en } from './en'
import { type EditedWithResults, wording } from './facts'

const byes: typeof en.byes = {
  'pairing-allocated': 'püşklə verilən bay',
  full: 'tam xallı bay',
  half: 'yarım xallı bay',
  zero: 'iştirak etmir',
  excused: 'üzrlü',
  'club-duty': 'klub tapşırığı',
  rest: 'boş tur',
}

const edits: Record<Edit['kind'], string> = {
  'trade-seats': 'yerlər dəyişdirildi',
  'take-off': 'oyunçu lövhədən çıxarıldı',
  'allocate-bye': 'püşk bayı verildi',
  substitute: 'oyunçu əvəz edildi',
  seat: 'boş yer tutuldu',
  'new-board': 'yeni lövhə yaradıldı',
  'full-point-bye': 'tam xallı bay dəyişdirildi',
  'delete-board': 'boş lövhə silindi',
  'hide-board': 'boş lövhə gizlədildi və ya göstərildi',
  reseat: 'püşk düzəldildi',
}

const { excerpt, pairs, because } = wording({
  board: 'lövhə',
  bye: 'bay',
  vacant: 'boş',
  nothing: 'heç nə',
  noPairing: 'qaydalara uyğun püşk yoxdur',
  reason: 'Səbəb',
  byes,
})

const editedPlaces = ({ boards, matches }: EditedWithResults): string =>
  matches.length > 0 ? `${numberList('az', matches)} nömrəli matçdakı` : `${numberList('az', boards)} nömrəli lövhədəki`

export const az: typeof en = {
  byes,
  refusals: {
    'not-on-a-board': (f) => `${f.name} bu turda heç bir lövhədə deyil.`,
    'already-on-a-board': (f) => `${f.name} artıq lövhədədir. Əvvəlcə onu lövhədən çıxarın.`,
    'seat-is-taken': (f) => `${f.board} nömrəli lövhədə bu yer tutulub.`,
    'board-is-not-empty': (f) => `${f.board} nömrəli lövhədə oyunçu var.`,
    'needs-two-players': () => 'Lövhə üçün iki fərqli oyunçu lazımdır.',
    'reseating-is-uneven': () => 'Dəyişən lövhələrdəki hər kəs yalnız bir yer və ya bir bay almalıdır.',
    'edit-changes-nothing': () => 'Bu, heç nəyi dəyişmir.',
    'no-bye-in-round-robin': () => 'Dairəvi sistemdə püşklə verilən bay yoxdur.',
    'team-boards-follow-line-ups': () => 'Komanda yarışında lövhələr heyətə görə düzülür. Heyəti dəyişin.',
    'no-hand-edit-open': (f) => `Tur ${f.round} üzrə açıq əl düzəlişi yoxdur.`,
    'seats-are-vacant': (f) =>
      `${listOf('az', f.boards)} nömrəli lövhədə oyunçu təkdir. Əvvəlcə ona rəqib və ya bay verin.`,
    'round-needs-a-board': () => 'Turda iki oyunçusu olan ən azı bir lövhə olmalıdır.',
    'too-late-to-discard': (f) =>
      `Tur ${f.round} üzrə düzəlişlərdən imtina etmək olmaz, çünki dəyişdirilmiş ${editedPlaces(f)} nəticə və ya ` +
      'təxirə salınma qeydi itər. Onu saxlamaq üçün düzəlişləri bitirin və ya əvvəlcə onu silin.',
    'legal-pairing-exists': (f) =>
      `Tur ${f.round} üçün qaydalara uyğun püşk var. Püşkləyin, sonra lazım olsa lövhələri əllə dəyişin.`,
  },
  warnings: {
    'erases-result': (f) =>
      f.result
        ? `${f.board} nömrəli lövhənin ${formatResult(f.result)} nəticəsi silinir.`
        : `${f.board} nömrəli lövhədəki partiya daha təxirə salınmış sayılmır.`,
    'pairs-a-leaver': (f) =>
      `${f.name} turniri tərk edib (C.04.2 3.2). Bu, yalnız bu tura aiddir və onu turnirə qaytarmır.`,
    'second-allocated-bye': (f) =>
      `${listOf('az', f.names)} püşklə verilən bay alır, halbuki turda yalnız biri olur (C.04.1 mad. 3).`,
    'edits-earlier-round': (f) => `Tur ${f.round} son püşklənmiş tur deyil. Sonrakı turlar olduğu kimi qalır.`,
    'edits-sent-round': (f) =>
      `Tur ${f.round} reytinq üçün göndərilib, bu isə kimin kiminlə oynadığını dəyişir. Reytinq idarəsinə bildirin.`,
    'records-alteration': (f) =>
      `Tur ${f.round} püşkün əllə dəyişdirilməsi kimi qeydə alınır. ` +
      `Qaydalara görə: ${pairs(f.expected)}. İndi: ${pairs(f.actual)}.`,
    'makes-round-by-hand': (f) =>
      `Tur ${f.round} lövhəsiz başlayır. Onu özünüz püşkləyirsiniz və bu, dəyişiklik kimi qeydə alınır.`,
  },
  log: {
    'round-edited': (f) =>
      `Tur ${f.round}: ${edits[f.edit]}. Əvvəl: ${excerpt(f.before)}. Sonra: ${excerpt(f.after)}.${because(f.reason)}`,
    'hand-edit-discarded': (f) => `Tur ${f.round} üzrə əl düzəlişlərindən imtina edildi.`,
    'hand-edit-finished': (f) =>
      `Tur ${f.round} üzrə əl düzəlişləri tamamlandı. ` +
      (f.unchanged ? 'Cütlər olduğu kimi qaldı.' : 'Dəyişiklik qeydinə ehtiyac yoxdur.') +
      because(f.reason),
    'alteration-recorded': (f) =>
      `Tur ${f.round} üzrə püşkün əllə dəyişdirilməsi qeydə alındı. ` +
      `${f.checked ? 'Qaydalara görə' : 'Yoxlanılmayıb. Əvvəl'}: ${pairs(f.expected)}. ` +
      `İndi: ${pairs(f.actual)}.${because(f.reason)}`,
    'round-opened-by-hand': (f) =>
      `Qaydalara uyğun püşk olmadığı üçün tur ${f.round} əllə püşklənməyə başlandı.${because(f.reason)}`,
  },
}
