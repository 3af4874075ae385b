import { listOf } from '../catalogue'
import type { en } from './en'
import { numberedNames } from './facts'

const methods = {
  rating: 'reytinqə görə',
  entry: 'qeydiyyat sırası ilə',
  lot: 'püşkatma ilə',
  present: 'olduğu kimi',
  hand: 'əl ilə',
}

export const az: typeof en = {
  refusals: {
    'not-a-round-robin': () => 'Bu, yalnız dairəvi sistemdə mümkündür.',
    'alone-in-table': (f) => `${f.name} kateqoriyada təkdir və rəqibi yoxdur. Əvvəlcə onu başqa kateqoriyaya keçirin.`,
    'schedule-too-long': (f) =>
      `Bu cədvələ ${f.needed} tur lazımdır, hədd isə ${f.limit} turdur. Dövrələri azaldın və ya iştirakçıları bölün.`,
    'schedule-too-large': (f) =>
      `Bu cədvələ ${f.boards} lövhə lazımdır, hədd isə ${f.limit} lövhədir. Dövrələri azaldın və ya turniri bölün.`,
    'schedule-is-complete': () => 'Cədvəlin bütün turları püşklənib.',
    'table-repeats-a-meeting': (f) =>
      `Berger cədvəlinə görə ${listOf('az', f.names)} yenidən görüşərdi; onlar bu dövrədə artıq görüşür ` +
      `(tur ${f.round}). Həmin turu dəyişin və ya növbəti turu əl ilə püşkləyin.`,
    'starting-numbers-are-final': () => 'İlk tur yarandıqdan sonra start nömrələri dəyişmir. Əvvəlcə cədvəli silin.',
    'no-present-numbers': () => 'Oyunçuların hələ nömrəsi yoxdur. Reytinqi, qeydiyyatı və ya püşkatmanı seçin.',
    'order-is-incomplete': () => 'Sırada hər oyunçu bir dəfə olmalıdır. Ola bilsin, siyahı indicə dəyişib.',
    'swap-in-match-format': () => 'Matç formatında turların yeri dəyişdirilmir: matçın iki partiyası birlikdə qalır.',
    'swap-needs-two-rounds': () => 'İki fərqli tur seçin.',
    'swap-during-hand-edit': (f) => `Tur ${f.round}: əvvəlcə əl ilə düzəlişləri bitirin və ya ləğv edin.`,
    'swap-with-results': (f) =>
      `Tur ${f.round} yerini dəyişə bilməz: orada nəticə, təxirə salınmış partiya və ya oyun tarixi var.`,
    'swap-with-board-and-bye': (f) => `Tur ${f.round}: ${f.name} həm lövhədədir, həm də bay alıb. Bayı geri götürün.`,
    'swap-with-player-missing': (f) => `${f.name} köçürülən heyətdədir, lakin həmin turda (${f.round}) oynaya bilmir.`,
    'schedule-has-results': (f) =>
      `Cədvəli silmək olmaz: tur ${f.round} üzrə nəticə və ya təxirə salınmış partiya var.`,
    'no-open-games': (f) => `${f.name}: nəticəsiz partiya yoxdur.`,
    'no-open-game-in-round': (f) => `${f.name}: tur ${f.round} üzrə nəticəsiz partiya yoxdur.`,
    'forfeit-during-hand-edit': (f) => `Tur ${f.round} əl ilə düzəldilir. Texniki nəticədən əvvəl düzəlişi bitirin.`,
    'by-hand-needs-one-table': () =>
      'Turu əl ilə yalnız bir qruplu, matç formatında olmayan fərdi dairəvi turnirdə qurmaq olar.',
  },
  warnings: {
    'round-count-follows-schedule': (f) =>
      `Cədvəldə ${f.to} tur var, ona görə turların sayı ${f.from} əvəzinə ${f.to} olur.` +
      (f.to > f.from ? ' Əlavə turların tarixini ayarlarda göstərin.' : ''),
    'leavers-get-games': (f) =>
      `Artıq iştirak etməyənlər də cədvələ düşür: ${listOf('az', f.names)}. ` +
      'Bunu istəmirsinizsə, əvvəlcə onları Oyunçular səhifəsində silin.',
    'unpairs-the-schedule': (f) =>
      `Bütün cədvəl silinir: baylarla birlikdə ${f.count} tur. ` +
      `Start nömrələri qalır.${f.published ? ' Tamaşaçılar onu artıq görür.' : ''}`,
    'second-meeting-in-cycle': (f) => `${listOf('az', f.names)} bu dövrədə bir də görüşür (tur ${f.round}).`,
    'colour-three-times-running': (f) =>
      `${f.name} ardıcıl ${f.rounds.length} dəfə ${f.colour === 'white' ? 'ağlarla' : 'qaralarla'} oynayır: ` +
      `tur ${listOf('az', f.rounds)}.`,
    'differs-from-berger-table': (f) => `Start nömrələri ilə Berger cədvəli: ${f.table}. Bu tur: ${f.actual}.`,
    'cycle-cannot-be-completed': () =>
      'Digər turlar belə qalarsa, bu dövrədə hər cütün düz bir partiya oynaması artıq mümkün deyil.',
    'cycle-is-undecided': () =>
      'Bu dövrədə hər cütün düz bir partiya oynaya biləcəyi məlum deyil: ' +
      'axtarış həll tapmadan və onu istisna etmədən həddinə çatdı.',
  },
  log: {
    'round-robin-round-opened': (f) => `Tur ${f.round} əl ilə püşklənməyə başladı.${f.reason && ` Səbəb: ${f.reason}`}`,
    'starting-numbers-set': (f) =>
      `Start nömrələri ${methods[f.method]} təyin edildi${f.seed === null ? '' : ` (başlanğıc ədəd ${f.seed})`}: ` +
      `${numberedNames(f.names)}.`,
    'schedule-paired': (f) => `Berger cədvəli üzrə püşkləndi: tur ${f.from === f.to ? f.to : `${f.from}–${f.to}`}.`,
    'rounds-swapped': (f) =>
      `Turların yeri dəyişdirildi: ${f.round} və ${f.other}.${f.reason && ` Səbəb: ${f.reason}`}`,
    'schedule-unpaired': (f) => `Bütün cədvəl silindi: ${f.count} tur.`,
    'games-forfeited': (f) => `${f.name} üçün texniki məğlubiyyət yazıldı: tur ${listOf('az', f.rounds)}.`,
  },
}
