import type { RestrictionChange, SettingsConflict } from '../../facts/details'
import type { SettingName } from '../../model/settings-fields'
import { describeTieBreakProblem } from '../../standings/text/problems'
import { listOf } from '../catalogue'
import { nameList, numberList } from '../facts'
import { type en, utcTime, valueChange } from './en'

const names: Record<SettingName, string> = {
  name: 'ad',
  system: 'püşk sistemi',
  roundCount: 'turların sayı',
  schedule: 'turların tarixləri',
  timeZone: 'saat qurşağı',
  details: 'turnir məlumatları',
  scoring: 'xal hesabı',
  paidAbsences: 'xal verilən buraxılışlar',
  tieBreaks: 'əlavə göstəricilər',
  rating: 'nəzərə alınan reytinq',
  orderingCriterion: 'bərabər reytinqlərin sırası',
  initialColour: 'ilkin rəng',
  lateEntryNumbers: 'gec qoşulanların nömrələnməsi',
  lateEntryHalfPoints: 'gec qoşulanlara yarım xallıq bay',
  postponedGames: 'təxirə salınmış partiyalar',
  baku: 'Bakı sürətləndirməsi',
  extraPoints: 'əlavə xallar',
  byePreferences: 'bay seçimləri',
  matchFormat: 'matç formatı',
  pairByCategory: 'kateqoriya üzrə püşk',
  chess960: 'Chess960',
  roundRobin: 'dövrələr',
  keizer: 'Keyzer dəyərləri',
  team: 'matç ayarları',
}

const conflicts: Record<SettingsConflict, string> = {
  'baku-system': 'Bakı sürətləndirməsi bütün heyəti birgə püşkləyən İsveçrə sistemi üçündür.',
  'baku-scoring':
    'Bakı üsulunda qələbə iki heç-heçəyə, məğlubiyyət sıfıra bərabər, komandada matç xalı əsas olmalıdır.',
  'match-format-system': 'Matç formatı fərdi İsveçrə və ya dairəvi sistem üçündür.',
  'match-format-rounds': 'Matç formatında turların sayı cüt olmalıdır.',
  'categories-system': 'Kateqoriya üzrə püşk fərdi İsveçrə və ya dairəvi sistem üçündür.',
  'categories-missing': 'Kateqoriya üzrə püşk üçün ən azı bir kateqoriya lazımdır.',
  'loss-above-draw': 'Məğlubiyyət qələbədən az xal verməli və heç-heçəni keçməməlidir.',
}

const listed = (settings: readonly SettingName[]): string =>
  listOf(
    'az',
    settings.map((name) => names[name]),
  )

function restriction(f: RestrictionChange): string {
  const strength = { rule: 'qayda', 'strong-wish': 'güclü istək', 'weak-wish': 'zəif istək' }[f.strength]
  const who = { players: 'bu oyunçuları', club: 'klub yoldaşlarını', federation: 'həmyerliləri' }[f.who]
  const { rounds } = f
  let when = 'bütün turlarda'
  if (rounds.kind === 'range') when = `${rounds.from}–${rounds.to} turlarında`
  else if (rounds.kind !== 'all') when = `${rounds.kind === 'first' ? 'ilk' : 'son'} ${rounds.count} turda`
  return `${when} ${who} ayıran ${strength}${f.names.length > 0 ? `: ${nameList(f.names)}` : ''}`
}

export const az: typeof en = {
  names,
  refusals: {
    'settings-are-fixed': (f) => `Tur püşkləndikdən sonra bunlar dəyişmir: ${listed(f.settings)}.`,
    'locked-in-fide-mode': (f) => `Birinci tur püşkləndiyi üçün FIDE rejimi bunları kilidləyib: ${listed(f.settings)}.`,
    'fewer-rounds-than-paired': (f) => `Artıq ${f.paired} tur püşklənib.`,
    'settings-conflict': (f) => conflicts[f.conflict],
    'unusable-tie-break': (f) => describeTieBreakProblem(f, 'az'),
    'no-such-category': () => 'Belə kateqoriya yoxdur. Ola bilsin, indicə silinib.',
    'no-such-restriction': () => 'Belə qayda və ya istək yoxdur. Ola bilsin, indicə silinib.',
    'categories-are-fixed': () => 'Kateqoriyalar ayrıca püşklənir: birinci turdan sonra onlar və üzvləri dəyişmir.',
    'category-is-empty': (f) => `${f.name} kateqoriyasına heç kim düşmür: aşağı hədd yuxarı həddən böyükdür.`,
    'list-is-full': (f) => `Bu siyahıda ən çox ${f.limit} qeyd ola bilər.`,
  },
  warnings: {
    'round-dated-too-early': (f) => `Tur ${f.round} üçün tarix tur ${f.previous} üçün tarixdən əvvəldir.`,
    'announced-settings-change': (f) =>
      `Startdan sonra dəyişir: ${listed(f.settings)}. Püşklənmiş turlar qalır, turnir cədvəli dəyişə bilər.`,
    'sent-games-are-dropped': (f) =>
      `Reytinq üçün göndərilmiş ${f.count} partiya silinəcək (tur ${numberList('az', f.rounds)}).`,
  },
  log: {
    'settings-changed': (f) =>
      `Dəyişdi: ${listOf(
        'az',
        f.changes.map((change) => names[change.field] + valueChange(change, 'açıq', 'bağlı')),
      )}.`,
    'category-saved': (f) => `${f.name} kateqoriyası saxlanıldı.`,
    'category-removed': (f) => `${f.name} kateqoriyası silindi.`,
    'restriction-changed': (f) =>
      `${{ added: 'Əlavə edildi', changed: 'Dəyişdirildi', removed: 'Silindi' }[f.change]}: ${restriction(f)}.`,
    'logo-set': (f) => (f.removed ? 'Loqo silindi.' : 'Loqo təyin edildi.'),
    restored: (f) => `${utcTime(f.takenAt)} tarixli bərpa nöqtəsinə qayıdıldı.`,
  },
}
