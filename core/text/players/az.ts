import type { AbsenceKind, PlayerStatus } from '../../model'
import type { PlayerField } from '../../model/player-fields'
import { listOf } from '../catalogue'
import { nameList } from '../facts'
import { type en, moves, valueChange } from './en'

const fields: Record<PlayerField, string> = {
  name: 'ad',
  title: 'titul',
  sex: 'cins',
  federation: 'federasiya',
  club: 'klub',
  birthDate: 'doğum tarixi',
  fideId: 'FIDE ID',
  fideRating: 'FIDE reytinqi',
  nationalId: 'milli ID',
  nationalRating: 'milli reytinq',
  estimatedRating: 'təxmini reytinq',
  halfPointByeAllowed: 'yarım xallıq bay hüququ',
  byePreference: 'bay seçimi',
  categories: 'kateqoriyalar',
  extraPoints: 'əlavə xallar',
  fixedTable: 'sabit masa',
}

const absences: Record<AbsenceKind, string> = {
  zero: 'sıfır xallıq bay',
  half: 'yarım xallıq bay',
  full: 'tam xallıq bay',
  excused: 'üzrlü buraxılış',
  'club-duty': 'klub tapşırığına görə buraxılış',
}

const statuses: Record<PlayerStatus, string> = {
  active: 'yenidən püşkdə iştirak edir',
  away: 'növbəti xəbərə qədər iştirak etmir',
  withdrawn: 'turnirdən çıxdı',
  expelled: 'turnirdən kənarlaşdırıldı',
}

export const az: typeof en = {
  fields,
  refusals: {
    'born-in-the-future': (f) => `${f.name}: doğum tarixi (${f.birthDate}) gələcəkdədir.`,
    'born-too-long-ago': (f) => `${f.name}: doğum tarixi (${f.birthDate}) doğru ola bilməyəcək qədər köhnədir.`,
    'too-many-players': (f) => `Turnirdə ən çox ${f.limit} oyunçu ola bilər.`,
    'field-is-closed': () => 'Cədvəl bu heyət üçün qurulub. Oyunçu əlavə etmək və ya silmək üçün əvvəl onu ləğv edin.',
    'player-was-paired': (f) => `${f.name} artıq püşklənib (tur ${f.round}) və silinmir. Oyunçunu turnirdən çıxarın.`,
    'beyond-last-round': (f) => `Tur ${f.round} yoxdur: turların sayı ${f.roundCount}.`,
    'already-paired-in-round': (f) =>
      `${f.name} artıq püşklənib (tur ${f.round}). Texniki nəticə yazın və ya turu əl ilə dəyişin.`,
    'half-point-bye-not-allowed': (f) => `${f.name} yarım xallıq bay ala bilməz.`,
    'only-in-a-swiss': () => 'Bu yalnız fərdi İsveçrə sistemində mümkündür.',
    'numbers-are-final': (f) => `Tur ${f.round} püşkləndikdən sonra start nömrələri dəyişmir (C.04.2 2.3).`,
    'ratings-differ': (f) =>
      `Yalnız reytinqi bərabər oyunçular nömrə dəyişə bilər, bunlarınkı isə fərqlidir: ${nameList(f.names)}.`,
    'numbers-out-of-place': (f) =>
      `Start nömrələri reytinqə uyğun deyil: ${moves(f.outOfPlace)}. Yenidən nömrələyin və ya belə püşkləyin.`,
  },
  warnings: {
    'another-half-point-bye': (f) => `${f.name} ${f.count} yarım xallıq bay alacaq. Adətən biri verilir (C.05 6.7.4).`,
    'full-point-bye-is-exceptional': (f) =>
      `Tam xallıq bay istisnadır. ${f.name} daha püşk bayı ala bilməyəcək və bu, hesabatda qeyd olunacaq.`,
  },
  log: {
    'players-added': (f) =>
      `Qeydə alındı${f.firstRound > 1 ? ` (ilk turu: ${f.firstRound})` : ''}: ${nameList(f.names, f.count)}.`,
    'player-edited': (f) =>
      `${f.name}: ${listOf(
        'az',
        f.changes.map((change) => fields[change.field] + valueChange(change)),
      )} dəyişdirildi.`,
    'player-removed': (f) => `${f.name} silindi.`,
    'absence-set': (f) => `Tur ${f.round}, ${f.name}: ${f.absence ? absences[f.absence] : 'buraxılış ləğv edildi'}.`,
    'status-set': (f) => `${f.name} ${statuses[f.status]}.`,
    renumbered: (f) => `Reytinqə görə yenidən nömrələndi: ${moves(f.moved)}.`,
    'numbers-exchanged': (f) => `İki start nömrəsi dəyişdirildi: ${nameList(f.names)}.`,
    'numbers-kept': (f) => `Tur ${f.round} reytinqə uyğun olmayan nömrələrlə püşkləndi: ${nameList(f.names)}.`,
  },
}
