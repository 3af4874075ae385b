import { formatPoints } from '../../model/points'
import { nameList } from '../facts'
import { editLine, type en, scoreLine, teams } from './en'

export const az: typeof en = {
  refusals: {
    'not-a-team-event': () => 'Bu, komanda turniri deyil.',
    'no-such-team': () => 'Bu komanda turnirdə yoxdur. Ola bilsin, indicə silinib.',
    'no-such-match': (f) => `Tur ${f.round}: ${f.match} nömrəli matç yoxdur.`,
    'team-name-is-taken': (f) => `${f.name} adlı komanda artıq var.`,
    'player-has-a-team': (f) => `${f.name} artıq ${f.team} komandasında oynayır.`,
    'rosters-are-locked': () => 'Birinci tur püşkləndiyi üçün FIDE rejimi komanda siyahılarını kilidləyib.',
    'team-was-paired': (f) => `${f.team} artıq püşklənib (tur ${f.round}) və silinmir. Komandanı turnirdən çıxarın.`,
    'team-numbers-are-final': () => 'Birinci tur püşkləndikdən sonra komanda nömrələri dəyişmir (C.04.6 1.1.3).',
    'absent-team-forfeits': () => 'Dairəvi sistemdə bay yoxdur. Gəlməyən komanda texniki məğlubiyyət alır.',
    'match-has-results': (f) => `${teams(f)}: artıq nəticə var. Əvvəl onu silin.`,
    'not-on-the-roster': (f) => `Heyətdə yalnız ${f.team} siyahısındakı oyunçular, hərəsi bir dəfə ola bilər.`,
    'line-up-is-too-long': (f) => `Matçda yalnız ${f.boards} lövhə var.`,
    'match-score-is-too-high': (f) => `Matçda cəmi ${formatPoints(f.most)} partiya xalı bölüşdürülür.`,
    'nobody-scored': (f) =>
      `${scoreLine(f.score)} hesabı heç-heçə deyil. Heç kim oynamayıbsa, hər iki komandaya texniki məğlubiyyət yazın.`,
    'match-score-is-impossible': (f) =>
      `${f.boards} partiya ${scoreLine(f.score)} hesabı ilə bitə bilməz: qələbə ${formatPoints(f.win)}, ` +
      `heç-heçə ${formatPoints(f.draw)} xaldır.`,
    'player-has-not-left': (f) => `${f.name} hələ turnirdədir. Heyəti özünüz dəyişin.`,
    'team-has-a-match': (f) => `${f.team} bu turda artıq oynayır.`,
  },
  warnings: {
    'teams-are-short': (f) =>
      `Bu komandalar ${f.boards} lövhəni doldura bilmir və qalanını texniki uduzur: ${nameList(f.names)}.`,
    'roster-changes-after-start': (f) => `${f.team} siyahısı startdan sonra dəyişir. Hazır heyətlər olduğu kimi qalır.`,
    'forfeit-overrules-results': (f) =>
      `${teams(f)}: nəticələr var. Onlar qalır, amma matçı texniki qərar həll edir, təxirə salınmış partiya isə ləğv olunur.`,
    'match-score-falls-short': (f) =>
      `${scoreLine(f.score)} hesabı ${f.boards} oynanmış partiya üçün azdır. ` +
      'Bu, yalnız bəzi xallar heç bir komandaya verilməyibsə düzdür, məsələn, hər ikisi bir lövhəni boş qoyubsa.',
    'teams-met-before': (f) => `${f.white} və ${f.black} artıq görüşüb (tur ${f.metIn}; C.04.6 2.1.1).`,
    'teams-are-kept-apart': (f) => `Bu turnirin qaydasına görə ${f.white} və ${f.black} görüşməməlidir.`,
    'erases-match-results': (f) => `Bu, ${teams(f)} matçının nəticələrini silir.`,
  },
  log: {
    'teams-added': (f) => `Komanda qeydiyyatı: ${nameList(f.names)}.`,
    'team-renamed': (f) => `Komandanın adı dəyişdi: ${f.from} → ${f.name}.`,
    'team-removed': (f) => `${f.team} oyunçuları ilə birlikdə silindi.`,
    'roster-set': (f) => `${f.team} siyahısı: ${nameList(f.names) || 'heç kim'}.`,
    'teams-numbered': (f) => `Komandalar ${f.byRating ? 'reytinqə görə' : 'əl ilə'} nömrələndi: ${nameList(f.names)}.`,
    'matches-paired': (f) => `Tur ${f.round} püşkləndi (FIDE komanda İsveçrə sistemi): ${f.matches} matç.`,
    'line-up-set': (f) => `Tur ${f.round}, ${f.team} heyəti: ${nameList(f.names) || 'heç kim'}.`,
    'match-forfeited': (f) => {
      if (!f.by) return `Tur ${f.round}, ${teams(f)}: texniki qərar ləğv edildi.`
      return `Tur ${f.round}, ${teams(f)}: ${f.by === 'both' ? 'hər iki komanda' : f[f.by]} texniki məğlubiyyət aldı.`
    },
    'match-score-set': (f) => `Tur ${f.round}, ${teams(f)}: ${f.score ? scoreLine(f.score) : 'hesab silindi'}.`,
    'matches-edited': (f) => `Tur ${f.round} əl ilə dəyişdirildi: ${editLine(f, 'oynamır')}.`,
  },
}
