import { formatResult } from '../../model'
import { formatPoints } from '../../model/points'
import type { en } from './en'
import { someNames, someOf, type TeamScore } from './facts'

const teamScore = ({ matchPoints, gamePoints }: TeamScore): string =>
  `${formatPoints(matchPoints)} matç və ${formatPoints(gamePoints)} oyun xalı`

export const az: typeof en = {
  unnamed: 'İdxal edilmiş turnir',
  headings: {
    rank: 'Yer',
    number: '№',
    title: 'Titul',
    name: 'Ad',
    rating: 'Reytinq',
    federation: 'Fed.',
    club: 'Klub',
    points: 'Xal',
    round: 'T',
    line: '#',
    value: 'Dəyər',
    wins: 'Qələbə',
    draws: 'Heç-heçə',
    losses: 'Məğlubiyyət',
    colours: { white: 'a', black: 'q' },
  },
  refusals: {
    'file-too-large': (f) => `Fayl ${f.max / 1_000_000} MB-dan böyükdür.`,
    'not-a-trf': () => 'Bu, TRF faylı və ya Roundcall ehtiyat nüsxəsi deyil: 001 ilə başlayan oyunçu sətirləri yoxdur.',
    'swar-file': () => 'Bu, SWAR-ın öz faylıdır. Onu SWAR-da açın, FIDE hesabatını (TRF) ixrac edin və onu idxal edin.',
    'line-too-long': (f) => `Sətir ${f.line} TRF qeydi üçün çox uzundur.`,
    'columns-shifted': (f) =>
      `Sətir ${f.line}: sahələr öz sütunlarında deyil. Tab işarəsi və ya 33 simvoldan uzun ad axtarın.`,
    'no-starting-rank': (f) => `Sətir ${f.line}: 5–8-ci sütunlarda oyunçunun start nömrəsi yoxdur.`,
    'unreadable-value': (f) => `Sətir ${f.line}: “${f.found}” ${f.record} qeydinin bu yerində ola bilməz.`,
    'unreadable-round': (f) =>
      `Sətir ${f.line}, tur ${f.round}: “${f.found}” öz sütunlarında duran rəqib, rəng və nəticə deyil.`,
    'number-used-twice': (f) => `Sətir ${f.otherLine} və ${f.line} eyni nömrəni daşıyır: ${f.number}.`,
    'unknown-number': (f) => `Sətir ${f.line}: faylda ${f.number} nömrəli oyunçu və ya komanda yoxdur.`,
    'unknown-leaver': (f) => `${f.number} nömrəsi turnirdən çıxarıla bilmir: faylda belə nömrə yoxdur.`,
    'unknown-opponent': (f) =>
      `Sətir ${f.line}, tur ${f.round}: ${f.number} nömrəli başqa oyunçu yoxdur. Fayl yarımçıq ola bilər.`,
    'one-sided-game': (f) => `Sətir ${f.line}, tur ${f.round}: rəqibin sətrində (${f.otherLine}) bu partiya yoxdur.`,
    'colours-disagree': (f) =>
      `Sətir ${f.line} və ${f.otherLine}, tur ${f.round}: bir oyunçu ağlarla, digəri qaralarla oynamalıdır.`,
    'results-disagree': (f) => `Sətir ${f.line} və ${f.otherLine}, tur ${f.round}: nəticələr bir-birinə ziddir.`,
    'player-in-two-teams': (f) => `${f.name} komandalarda iki dəfə yazılıb: sətir ${f.otherLine} və ${f.line}.`,
    'game-outside-match': (f) => `Sətir ${f.line}, tur ${f.round}: bu, iki komanda arasındakı bir matça aid deyil.`,
    'too-many-players-in-file': (f) => `Faylda ${f.count} iştirakçı var; turnirdə ən çox ${f.max} ola bilər.`,
    'too-many-games-in-file': (f) => `Faylda ${f.count} partiya var; turnirdə ən çox ${f.max} ola bilər.`,
    'too-many-rounds-in-file': (f) => `Sətir ${f.line} ${f.max} tur həddini aşır.`,
    'spreadsheet-not-tournament': () =>
      'Bu, elektron cədvəl və ya zip arxividir. Oyunçuları cədvəldən daxil etmək üçün əvvəlcə turnir yaradın.',
    'backup-cut-short': () => 'Bu ehtiyat nüsxə yarımçıq və ya zədəlidir. Onu yenidən yükləyin.',
    'backup-too-new': (f) =>
      `Bu nüsxənin format versiyası ${f.version}, daha yeni Roundcall-dandır. Əvvəlcə proqramı yeniləyin.`,
    'backup-damaged': (f) => `Bu ehtiyat nüsxə zədəlidir: ${f.path}.`,
    'quote-not-closed': (f) => `Sətir ${f.line}: dırnaq işarəsi yerində deyil və ya bağlanmayıb.`,
    'not-a-spreadsheet': () => 'Bu fayl elektron cədvəl kimi açılmır. Onu .xlsx və ya CSV kimi saxlayın.',
    'not-a-board': (f) => `Sətir ${f.line}: “${f.found}” sətrində lövhə nömrəsi yoxdur.`,
    'board-not-in-round': (f) =>
      `Sətir ${f.line}: tur ${f.round}, lövhə ${f.board} üzrə partiya yoxdur. Bay üçün nəticə yazılmır.`,
    'board-listed-twice': (f) => `Sətir ${f.line}: lövhə ${f.board} artıq yazılıb (sətir ${f.otherLine}).`,
    'board-has-no-game': (f) => `Sətir ${f.line}: lövhə ${f.board} arxasında boş yer var.`,
    'not-a-result': (f) =>
      `Sətir ${f.line}: “${f.found}” nəticə deyil. Mətn formatlı sütunda ` +
      '1-0, 1/2-1/2, 0-1, +/-, -/+ və ya -/- yazın.',
    'no-results': () => 'Nəticə tapılmadı. Hər sətirdə lövhə nömrəsi və nəticə olmalıdır, məsələn 3;1-0.',
    'no-players': () => 'Oyunçu tapılmadı. Hər oyunçu üçün bir sətir lazımdır, başlıq varsa onun altında.',
    'too-many-records': (f) =>
      `Sətir ${f.line}: faylda heç bir turnirə lazım olmayacaq qədər çox ${f.record} qeydi var.`,
  },
  warnings: {
    'lines-joined': (f) => `Sətir ${someOf(f.lines)}: ikiyə bölünmüşdü, yenidən birləşdirildi.`,
    'lines-skipped': (f) => `Sətir ${someOf(f.lines, f.count)}: tanınan qeyd deyil, buraxıldı.`,
    'comments-skipped': (f) => `Sətir ${someOf(f.lines, f.count)}: şərhlər saxlanılmır.`,
    'value-left-out': (f) => `Sətir ${f.line}: “${f.found}” başa düşülmədi və buraxıldı.`,
    'birth-date-impossible': (f) =>
      `${f.name}: doğum tarixi (${f.birthDate}) doğru ola bilməz. Onu Oyunçular səhifəsində düzəldin.`,
    'name-missing': (f) => `Sətir ${f.line}: oyunçunun adı yoxdur, ad yerinə nömrəsi yazıldı.`,
    'record-not-applied': (f) => `Sətir ${f.line}: bu ${f.record} qeydinin burada qarşılığı yoxdur, tətbiq edilmir.`,
    'result-assumed': (f) =>
      `Sətir ${f.line} və ${f.otherLine}, tur ${f.round}: nəticələr uyğun gəlmir; ` +
      `${formatResult(f.result)} kimi oxundu.`,
    'points-differ': (f) =>
      `Sətir ${f.line}: faylda ${f.name} üçün ${formatPoints(f.stated)} xal yazılıb, nəticələrin cəmi isə ` +
      `${formatPoints(f.computed)} edir. Nəticələr əsas götürülür.`,
    'team-points-differ': (f) =>
      `Sətir ${f.line}: faylda ${f.name} üçün ${teamScore(f.stated)} yazılıb, nəticələrin cəmi isə ` +
      `${teamScore(f.computed)} edir. Nəticələr əsas götürülür.`,
    'player-count-differs': (f) => `Fayl ${f.stated} oyunçu elan edir, amma ${f.found} oyunçu var. Yarımçıq ola bilər.`,
    'round-count-assumed': (f) => `Faylda planlaşdırılan turların sayı yoxdur. ${f.rounds} tur təyin edildi.`,
    'round-count-raised': (f) => `Faylda planlaşdırılan ${f.stated} turdan çox tur var. Say ${f.rounds} təyin edildi.`,
    'tie-breaks-assumed': (f) => `Faylda əlavə göstəricilər yoxdur. Bunlar təyin edildi: ${f.tieBreaks.join(', ')}.`,
    'tie-breaks-unknown': (f) =>
      `Bu əlavə göstəricilər tanınmır və ya bu turnirə uyğun deyil, buraxıldı: ${someOf(f.tieBreaks)}.`,
    'score-put-first': () => 'Fayl əlavə göstəricini xaldan əvvəl qoyur. Burada xal birinci gəlir.',
    'scoring-simplified': () =>
      'Fayl bəzi qələbə, heç-heçə və ya məğlubiyyətləri fərqli qiymətləndirir. Burada hər birinin bir dəyəri var.',
    'system-replaced': (f) =>
      `Fayl ${f.found} ilə püşklənib. Həmin turlar qalır; yeniləri FIDE-nin cari İsveçrə qaydaları ilə püşklənir.`,
    'bye-after-the-end': (f) => `${f.name} üçün son turdan sonra bay yazılıb (tur ${f.round}). Buraxıldı.`,
    'bonus-as-extra-points': (f) =>
      `${f.count} oyunçunun bonus və ya cərimə xalı əlavə xal kimi saxlanıldı; cədvəldə və püşkdə sayılır.`,
    'name-assumed': (f) => `Faylda turnirin adı yoxdur. Ona “${f.name}” adı verildi.`,
    'dates-assumed': (f) => `Faylda bu turların tarixi yoxdur: ${someOf(f.rounds)}. Doldurulan tarixləri yoxlayın.`,
    'date-far-ahead': (f) => `Turnirin tarixi (${f.date}) illər sonraya düşür. Tarixləri yoxlayın.`,
    'may-have-left': (f) =>
      `Tur ${f.round}: iştirak etməyiblər, turnirdən çıxarmasanız növbəti püşkə düşəcəklər: ${someNames(f.names)}.`,
    'forfeited-to-the-end': (f) =>
      `${f.name}: tur ${f.round} və sonrakıların hamısı texniki uduzulub, amma turnirdən çıxmış kimi qeyd olunmayıb. ` +
      (f.beforeHalfWay
        ? 'Çıxıbsa, oyunların yarısını oynamayıb və nəticələri cədvəldə sayılmır (C.05 6.6).'
        : 'Nəticələri hər iki halda sayılır.'),
    'games-without-result': (f) => `Tur ${f.round}: ${f.count} partiyanın nəticəsi yoxdur.`,
    'round-differs': (f) =>
      `Tur ${f.round} ${f.count} lövhədə 2026-cı ilin Holland qaydalarından fərqlənir. Oynandığı kimi saxlanılır.`,
    'team-round-differs': (f) =>
      `Tur ${f.round} ${f.count} matçda FIDE-nin 2026-cı il komanda qaydalarından fərqlənir. Oynandığı kimi saxlanılır.`,
    'not-berger-tables': () =>
      'Turlar bu start nömrələri üçün Berger cədvəllərinə uyğun gəlmir. Oynandığı kimi saxlanılır.',
    'round-not-legal': (f) =>
      `Tur ${f.round} üçün FIDE-nin 2026-cı il qaydaları ilə düzgün püşk yoxdur. Oynandığı kimi saxlanılır.`,
    'rounds-not-compared': (f) =>
      `Tur ${f.round} və sonrakılar qaydalarla müqayisə edilmədi: turnir bunun üçün burada çox böyükdür.`,
    'text-shortened': (f) => `“${f.found}…” ${f.length} simvola qədər qısaldıldı.`,
    'federation-left-out': (f) => `“${f.found}” üçhərfli federasiya kodu deyil, buraxıldı.`,
    'deputies-left-out': (f) => `Yalnız ilk ${f.max} hakim müavini saxlanıldı.`,
    'copy-is-private': () => 'Orijinal hamıya açıq idi. Bu nüsxə siz dərc edənə qədər gizlidir.',
    'keizer-simplified': () =>
      'TRF-də Keizer dəyərləri və qayıb səbəbləri olmur: standart dəyərlər götürülür, hər qayıb xəbərsiz sayılır. ' +
      'Nərdivanı köçürmək üçün ehtiyat nüsxədən istifadə edin.',
  },
}
