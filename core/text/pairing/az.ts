import { listOf } from '../catalogue'
import { nameList, numberList } from '../facts'
import type { en } from './en'

const systems: typeof en.systems = {
  swiss: 'FIDE Holland sistemi',
  'round-robin': 'Berger cədvəlləri',
  keizer: 'Keyzer',
  'team-swiss': 'FIDE komanda İsveçrə sistemi',
  'team-round-robin': 'Komandalar üçün Berger cədvəlləri',
}

const colours = { white: 'ağlarla', black: 'qaralarla' }

const missing = { name: 'ad', 'round-dates': 'hər turun tarixi', 'tie-breaks': 'əlavə göstəricilər' }

const levels = {
  draft: 'heç nə',
  pairings: 'püşk',
  results: 'püşk və nəticələr',
  standings: 'püşk, nəticələr və turnir cədvəli',
}

const visibilities = { private: 'gizlidir', link: 'keçidi olanlara açıqdır', listed: 'açıqdır və siyahıdadır' }

export const az: typeof en = {
  systems,
  refusals: {
    'round-already-paired': (f) => `Tur ${f.round} artıq püşklənib.`,
    'round-out-of-order': (f) => `Tur ${f.round} gözləməlidir: əvvəl tur ${f.next} püşklənir.`,
    'all-rounds-paired': (f) => `Tur ${f.roundCount} sonuncu tur idi.`,
    'set-up-incomplete': (f) =>
      `Turnirdə çatışmır: ${listOf(
        'az',
        f.missing.map((setting) => missing[setting]),
      )}.`,
    'results-missing': (f) => `Tur ${f.round}: bu lövhələrdə nəticə yoxdur: ${numberList('az', f.boards)}.`,
    'hand-edit-open': (f) => `Tur ${f.round} əl ilə dəyişdirilir. Əvvəl düzəlişləri bitirin və ya ləğv edin.`,
    'round-not-published': (f) => `Tur ${f.round} hələ dərc edilməyib.`,
    'too-few-to-pair': (f) => `Tur ${f.round} üçün ən azı iki iştirakçı lazımdır.`,
    'too-many-boards': (f) => `Turnirin bütün turlarında cəmi ən çox ${f.limit} lövhə ola bilər.`,
    'number-is-shared': (f) =>
      `İki oyunçunun start nömrəsi eynidir: ${f.number}. Oyunçular səhifəsində nömrələri yenidən verin.`,
    'placed-twice': (f) =>
      `Tur ${f.round}: ${f.name} iki dəfə yazılıb. Əl düzəlişi ilə onu bu yerlərin birindən çıxarın.`,
    'no-legal-pairing': (f) =>
      `Tur ${f.round}${f.category ? ` (${f.category})` : ''} üçün qaydalara uyğun püşk yoxdur. Əl ilə püşkləmək olar.`,
    'bye-preferences-block': (f) =>
      `Tur ${f.round} yalnız bunlardan biri bay alsa püşklənə bilər: ${nameList(f.names)}.`,
    'not-the-last-round': (f) => `Yalnız sonuncu püşklənmiş tur (${f.last}) ləğv edilə bilər.`,
    'sent-round-stays': (f) => `Tur ${f.round} reytinq üçün göndərilib və ləğv edilə bilməz.`,
    'round-has-results': (f) => `Tur ${f.round}: artıq nəticələr var.`,
    'schedule-is-fixed': () => 'Dairəvi sistem cədvəl üzrə gedir, yenidən püşkləmək heç nəyi dəyişməz.',
    'not-chess960': () => 'Bu, Chess960 turniri deyil.',
  },
  warnings: {
    'too-many-rounds': (f) => `${f.field} iştirakçı ilə təkrar görüşsüz ${f.roundCount} yox, ${f.most} tur mümkündür.`,
    'round-count-does-not-fit': (f) => `Bu dairəvi turnir ${f.needed} tur çəkir, planda isə ${f.roundCount} tur var.`,
    'players-sit-out': (f) => `Tur ${f.round}, oynamayanlar: ${nameList(f.names)}.`,
    'provisional-scores': (f) => `Təxirə salınmış partiyaya görə müvəqqəti xalla püşklənir: ${nameList(f.names)}.`,
    'bye-preferences-ignored': (f) =>
      `Turnir FIDE reytinqlidir, ona görə bu bay seçimləri tətbiq edilməyəcək: ${nameList(f.names)}.`,
    'most-pairs-are-barred': (f) => `Tur ${f.round}: qaydalar mümkün cütlərin yarıdan çoxunu qadağan edir.`,
    'no-opponent-left': (f) => `Tur ${f.round}: bu oyunçulara rəqib qalmayıb: ${nameList(f.names)}.`,
    'round-will-be-impossible': (f) => `İndiki vəziyyətdə tur ${f.round} üçün qaydalara uyğun püşk yoxdur.`,
    rematch: (f) => `Lövhə ${f.board}: ${f.white} və ${f.black} artıq oynayıblar, tur ${f.metIn} (C.04.1 2).`,
    'forbidden-pair': (f) => `Lövhə ${f.board}: turnirin qaydasına görə ${f.white} və ${f.black} görüşə bilməz.`,
    'bye-not-allowed': (f) =>
      `${f.name} bay ala bilməz: artıq bay və ya oyunsuz qələbə alıb, tur ${f.since} (C.04.1 4).`,
    'third-colour-in-a-row': (f) =>
      `Lövhə ${f.board}: ${f.name} ardıcıl üçüncü dəfə ${colours[f.colour]} oynayır (C.04.1 7).`,
    'colour-difference-too-large': (f) =>
      `Lövhə ${f.board}: ${f.name} ${colours[f.colour]} oynayır və rəng fərqi ikini keçir (C.04.1 6).`,
    'both-colours-wrong': (f) =>
      `Lövhə ${f.board}: ${f.white} qaralarla, ${f.black} isə ağlarla oynamalı idi (C.04.3 5.2.1).`,
    'empty-seat': (f) => `Lövhə ${f.board}: boş yer var.`,
    'seated-twice': (f) => `${f.name} turda iki dəfə yer alıb.`,
    'left-out': (f) => `${f.name} nə lövhə, nə də bay alıb.`,
    'round-becomes-a-draft': (f) => `Tur ${f.round} dərc edilib. Yenidən dərc edənədək qaralama olacaq.`,
    'tournament-becomes-public': () => 'Turnir gizlidir. Dərc etsəniz, keçidi olan hər kəs onu görəcək.',
    'position-is-replaced': (f) => `Bu, ${f.position} nömrəli mövqeyi (${f.rank}) əvəz edir.`,
  },
  log: {
    'round-paired': (f) => `Tur ${f.round} püşkləndi (${systems[f.system]}): ${f.boards} lövhə.`,
    'round-unpaired': (f) => `Tur ${f.round}${f.results > 0 ? ` ${f.results} nəticə ilə birlikdə` : ''} ləğv edildi.`,
    'round-published': (f) =>
      f.level === 'draft' ? `Tur ${f.round} qaralamaya qaytarıldı.` : `Tur ${f.round}: ${levels[f.level]} dərc edildi.`,
    'publishing-set': (f) =>
      `Turnir indi ${visibilities[f.visibility]}. Yeni turda dərhal görünən: ${levels[f.newRounds]}.`,
    'position-drawn': (f) => `Tur ${f.round} üçün ${f.position} nömrəli mövqe (${f.rank}) çəkildi.`,
  },
}
