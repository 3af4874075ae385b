import { type Colour, opposite } from '../../../../model'
import { listOf } from '../../../../text/catalogue'
import type { en } from './en'
import { bothSides, continued } from './facts'

/** A suffix depends on how its word sounds, so names and numbers are kept where they need none. */
const PLAYING = { white: 'ağlarla', black: 'qaralarla' }
const it = (colour: Colour): string => PLAYING[colour]
const other = (colour: Colour): string => PLAYING[opposite(colour)]

const criteria: typeof en.criteria = {
  C5: ['Bay alan oyunçunun xalı', 'Bay daha çox xalı olana düşərdi'],
  C6: ['Aşağı qrupa enən oyunçular', 'Aşağı qrupa daha çox oyunçu enərdi'],
  C7: ['Aşağı enənlərin xalları', 'Aşağı qrupa daha çox xalı olan enərdi'],
  'C8-count': ['Növbəti qrupda rəqibsiz qalanlar', 'Növbəti qrupda daha çox oyunçu rəqibsiz qalardı'],
  'C8-scores': ['Növbəti qrupda rəqibsiz qalanların xalları', 'Növbəti qrupda daha çox xalı olan rəqibsiz qalardı'],
  C9: ['Bay alanın oynamadığı turlar', 'Bay daha çox tur buraxmış oyunçuya düşərdi'],
  'strong-wish': ['Güclü istəyə zidd cütlər', 'Təşkilatçının güclü istəyinə zidd cütlər çoxalardı'],
  C10: ['Rəng fərqi ikini keçən liderlər və rəqibləri', 'Daha çox liderin və ya rəqibinin rəng fərqi ikini keçərdi'],
  C11: [
    'Ardıcıl üç dəfə eyni rənglə oynayan liderlər və rəqibləri',
    'Daha çox lider və ya rəqibi ardıcıl üç dəfə eyni rənglə oynayardı',
  ],
  C12: ['Növbəsi çatan rəngi almayanlar', 'Daha çox oyunçu növbəsi çatan rəngi almazdı'],
  C13: ['Güclü rəng üstünlüyü ödənməyənlər', 'Daha çox oyunçu az oynadığı rəngi yenə almazdı'],
  C14: ['Ardıcıl iki turda aşağı enənlər', 'Daha çox oyunçu ardıcıl iki turda aşağı enərdi'],
  C15: ['Ardıcıl iki turda yuxarı qalxanlar', 'Daha çox oyunçu ardıcıl iki turda yuxarı qalxardı'],
  C16: ['İki tur əvvəlki kimi aşağı enənlər', 'Daha çox oyunçu iki tur əvvəlki kimi aşağı enərdi'],
  C17: ['İki tur əvvəlki kimi yuxarı qalxanlar', 'Daha çox oyunçu iki tur əvvəlki kimi yuxarı qalxardı'],
  C18: ['Ötən turda enmiş və bu qrupdan da keçənlərin xal fərqi', 'Ötən turda enmiş oyunçu daha da aşağı enərdi'],
  C19: ['Ötən turda qalxmış oyunçuların xal fərqi', 'Ötən turda qalxmış oyunçunun rəqiblə xal fərqi böyüyərdi'],
  C20: ['İki tur əvvəl enmiş və bu qrupdan da keçənlərin xal fərqi', 'İki tur əvvəl enmiş oyunçu daha da aşağı enərdi'],
  C21: ['İki tur əvvəl qalxmış oyunçuların xal fərqi', 'İki tur əvvəl qalxmış oyunçunun rəqiblə xal fərqi böyüyərdi'],
  'weak-wish': ['Zəif istəyə zidd cütlər', 'Təşkilatçının zəif istəyinə zidd cütlər çoxalardı'],
}

const rules: typeof en.rules = {
  bye: 'Oyunçuların sayı tək olanda biri oynamır. Əsasnamədə başqa cür deyilməyibsə, bu bay qələbə qədər xal gətirir.',
  'equal-scores': 'Bir qayda olaraq, eyni xalı olan oyunçular qarşılaşır.',
  unplayed:
    'Yalnız oynanılmış partiyaların rəngi sayılır. Baylar, buraxılmış turlar və texniki nəticələr aradan çıxarılır.',
  floats:
    'Xal qrupları yuxarıdan aşağı püşklənir. Rəqibsiz qalan növbəti qrupa enir (aşağı flot), ' +
    'onun rəqibi isə yuxarı qalxmış sayılır (yuxarı flot).',
  preference:
    'Oyunçunun növbəsi az oynadığı rəngə, saylar bərabərdirsə, son partiyadakının əksinə çatır. ' +
    'Ardıcıl iki eyni rəngdən sonra və ya fərq iki olanda bu üstünlük mütləqdir.',
  C1: 'İki oyunçu ən çox bir dəfə qarşılaşır. Texniki nəticə oynanılmış partiya sayılmır.',
  C2: 'Artıq bay almış və ya oynamadan qələbə xalı qazanmış oyunçuya bay verilmir.',
  C3: 'Mütləq eyni rənglə oynamalı olan iki oyunçu qarşılaşmır. İstisna: son turda onlardan biri liderdirsə.',
  C4: 'Qrup elə püşklənməlidir ki, qalanların hamısını da püşkləmək mümkün olsun.',
  C5: 'Bay, qalanların püşklənməsinə mane olmamaq şərti ilə, ən az xalı olana verilir.',
  halves:
    'Qrup xala və start nömrəsinə görə düzülür. Yuxarıdan enənlər birincilərlə, qalanların yuxarı yarısı aşağı yarısı ' +
    'ilə oynayır, sonuncu isə rəqibsiz qalır. Daha yaxşı püşk yoxdursa, belə də qalır.',
  choice: 'Meyarlara ən yaxşı cavab verən püşk seçilir. Bərabər olanlardan sabit sırada birinci gələn götürülür.',
  transposition: 'Əvvəlcə aşağı yarıda yerdəyişmə aparılır. Son lövhədən başlanır, yuxarı lövhələr ən sonda dəyişir.',
  exchange:
    'Yarılar arasında mübadilə yalnız yerdəyişmə kömək etməyəndə olur: ən az sayda və ortaya ən yaxın oyunçularla.',
  'moved-down': 'Yuxarıdan enənlərin hamısına qrupda rəqib çatmırsa, əvvəl sırada yuxarı olanlar yoxlanılır.',
  '5.2.1': 'Hər ikisinə növbəsi çatan rəngi vermək mümkündürsə, belə edilir.',
  '5.2.2':
    'Daha güclü üstünlük ödənir: mütləq, sonra güclü, sonra zəif. İki mütləq üstünlükdə rəng fərqi böyük olan seçilir.',
  '5.2.3': 'Üstünlüklər bərabərdirsə, hər biri rənglərinin son dəfə fərqləndiyi partiyadakının əksini alır.',
  '5.2.4': 'Bu da həll etmirsə, sırada yuxarı olan oyunçu növbəsi çatan rəngi alır.',
  '5.2.5':
    'Heç biri oynamayıbsa, sırada yuxarı olanın nömrəsinə baxılır: təkdirsə, o, püşklə seçilmiş ilkin rəngi, cütdürsə, ' +
    'o birini alır. Yalnız turnirə gəlmiş oyunçular sayılır.',
  virtual: 'Sürətləndirilmiş turda bəzi oyunçular daha çox xalı varmış kimi püşklənir. Bu xallar cədvəldə sayılmır.',
  berger: 'Hər oyunçunun start nömrəsi var. Hər turda kimin kiminlə oynadığını Berger cədvəli göstərir, ağlar əvvəldə.',
}

/** Each completes one of the `openings`. */
const harms: typeof en.harms = {
  byeOnHigherScore: (name) => `bayı daha çox xalı olan ${name} alardı.`,
  byeAfterMissedGames: (name, missed) => `bayı artıq daha çox partiya buraxmış ${name} alardı (${missed} partiya).`,
  moreLeftOver: (names, group) => `${group} xallı qrupda daha çox oyunçu rəqibsiz qalardı: ${names}.`,
  higherLeftOver: (name, group) => `${group} xallı qrupda daha az xalı olanın yerinə ${name} rəqibsiz qalardı.`,
  passedBy: (name, group) => `yuxarıdan enmiş və növbədə öndə olan ${name} ${group} xallı qrupda rəqibsiz qalardı.`,
  againstWish: (names) => `təşkilatçının istəyinə zidd olaraq ${names} qarşılaşardı.`,
  'beyond-two': (name, colour) => `${name} ${it(colour)} ən azı üç partiya artıq oynamış olardı.`,
  'third-running': (name, colour) => `${name} ardıcıl üçüncü dəfə ${it(colour)} oynayardı.`,
  'same-colour': (names, colour) =>
    `hər ikisi ${it(colour)} oynamalı olan ${names} qarşılaşardı və daha çox oyunçu öz rəngini almazdı.`,
  'same-strong-colour': (names, colour) =>
    `hər ikisinin ${it(colour)} oynamağa güclü üstünlüyü olan ${names} qarşılaşardı və daha çox belə üstünlük ödənməzdi.`,
  downAgain: (name, round) => `artıq aşağı enmiş (tur ${round}) ${name} yenə rəqibsiz qalardı.`,
  downAfterNoGame: (name, round) => `artıq oynamadan xal almış (tur ${round}) ${name} rəqibsiz qalardı.`,
  upAgain: (name, opponent, round) =>
    `artıq yuxarı qalxmış (tur ${round}) ${name} yenə yuxarı qalxardı, rəqibi ${opponent} olardı.`,
  forcedTogether: (names) => `${names} qarşılaşmalı olardı.`,
  stranded: (name) => `${name} üçün rəqib qalmazdı.`,
  unpairable: (names) => `qalanları püşkləmək mümkün olmazdı: ${names}.`,
}

export const az: typeof en = {
  criteria,
  rules,
  qualityRule: (measure) =>
    `${measure}: bu göstərici mümkün qədər aşağı saxlanılır. C6–C21 meyarlarından əvvəl gələn həmişə üstündür.`,
  handbook: 'FIDE qaydalar toplusu',
  topics: {
    opponent: 'Niyə bu rəqib?',
    colour: 'Niyə bu rəng?',
    float: 'Niyə qrup dəyişdi?',
    bye: 'Niyə partiya yoxdur?',
  },
  colours: { white: 'Ağlar', black: 'Qaralar' },
  chip: (round, colour) => `tur ${round}: ${colour ? it(colour) : 'partiya olmayıb'}`,
  countsAs: 'belə sayılır',
  none: 'yoxdur',
  details: 'Təfərrüatlar',
  others: (count) => `daha ${count} nəfər`,
  inRound: (name, round) => `${name} (tur ${round})`,
  removedPlayer: 'silinmiş oyunçu',
  withVirtual: (score, virtual) => `${score} (${virtual} virtual)`,

  worseOn: (measure, other, real, group) =>
    `${measure}: ${real} əvəzinə ${other}${group === null ? '' : ` (${group} xallı qrup püşklənərkən)`}.`,
  betterOn: (measure) => `Bu, bir göstəricidə daha yaxşı olardı: ${continued('az', measure, false)}.`,
  openings: { plain: 'Onda', butThen: 'Amma onda', butInOrder: 'Amma bütün qrup bu sıra ilə püşklənsəydi,' },
  harms,
  but: (sentence, opensWithName) => `Amma ${continued('az', sentence, opensWithName)}`,
  equalButLater: 'Bu da eyni dərəcədə yaxşıdır, amma sabit sırada sonra gəlir.',
  equalButEarlier: 'Bu da eyni dərəcədə yaxşıdır və sabit sırada əvvəl gəlir.',
  byePreference: {
    worse: 'Bay oyunçuların bay seçimlərinə zidd olardı.',
    better: 'Bu, oyunçuların bay seçimlərinə daha uyğun olardı.',
  },
  obstacles: {
    met: (one, two, round) => `${one} və ${two} artıq qarşılaşıblar (tur ${round}).`,
    metAll: (name, games) => `${name} artıq bu rəqiblərlə oynayıb: ${games}.`,
    bound: (one, two, colour) => `Həm ${one}, həm də ${two} mütləq ${it(colour)} oynamalı idi.`,
    allBound: (names, colour) => `Bunların hamısı mütləq ${it(colour)} oynamalı idi: ${names}.`,
    keptApart: (name, others) => `Bu turnirin qaydasına görə ${name} bunlarla qarşılaşa bilməz: ${others}.`,
    hadBye: (name, round) => `${name} artıq bay alıb (tur ${round}) və ikinci dəfə ala bilməz.`,
    hadWin: (name, round) => `${name} oynamadan qələbə qazandığı üçün (tur ${round}) bay ala bilməz.`,
    neverBye: (name) => `${name} üçün “heç vaxt bay verilməsin” seçilib.`,
    nobodyHere: (name) => `Onda ${name} üçün qrupda icazəli rəqib qalmazdı.`,
    nobodyBelow: (name) => `Onda ${name} üçün aşağı qruplarda icazəli rəqib olmazdı.`,
    incomplete: 'Onda qalan oyunçuların hamısını püşkləmək mümkün olmazdı.',
  },
  steps: {
    movedDown: (earlier, later) => `Yuxarıdan enənlərdən bu qrupda əvvəl ${earlier}, sonra ${later} püşklənir.`,
    opponent: (player, earlier, later) => `Yuxarıdan enən ${player} üçün əvvəl ${earlier}, sonra ${later} yoxlanılır.`,
    transposition: (player, earlier, later) =>
      `Aşağı yarıda yerdəyişmə zamanı ${player} üçün əvvəl ${earlier}, sonra ${later} yoxlanılır.`,
    leftOver: (name) => `${name} yalnız sonrakı yerdəyişmədə rəqibsiz qalır.`,
    exchange: (swap) => `Yarılar arasında mübadilə (${swap}) bütün yerdəyişmələrdən sonra gəlir.`,
    laterExchange: (earlier, later) =>
      `Hər ikisi yarılar arasında mübadilə tələb edir: əvvəl ${earlier}, sonra ${later} yoxlanılır.`,
  },

  allLevel: 'Birinci turda hamının xalı bərabərdir, ona görə start nömrələri həll edir.',
  sameScore: (one, two, score) => `${one} və ${two} eyni, ${score} xallı qrupda idilər.`,
  virtualCounts: 'Bu turun qrupları virtual xallarla qurulub.',
  onlyTwo: 'Püşkdə bu qədər xalı olan yalnız onlar idi.',
  absentToo: (names) => `Xalı eyni olan ${names} bu turun püşkündə iştirak etmirdi.`,
  pairedFirst: 'Əvvəlcə yuxarı qrupdan enənlər püşkləndi',
  pairedBefore: 'Birdən çox oyunçu aşağı enmişdi və əvvəl sırada yuxarı olan püşklənir',
  pairedWith: (name, opponent, isTop) => `${name} – ${opponent}${isTop ? ' (qrupun birincisi)' : ''}`,
  topTaken: (top, by) => `Qrupun birincisi ${top} aşağı enmiş başqa oyunçu ilə qarşılaşdı: ${by}.`,
  topLeft: (top, name) => `Beləliklə, qrupun birincisi ${top} boş qaldı və ${name} onunla qarşılaşır.`,
  onlyTwoLeft: 'Bundan sonra qrupda yalnız bu ikisi qaldı.',
  halves: (size, upper, lower, place) =>
    `Orada püşklənəcək ${size} oyunçu start nömrəsinə görə iki yarıya bölünür. Yuxarı yarıda ${upper}, aşağı yarıda ` +
    `${lower} eyni yerdədir (yer ${place}), ona görə qarşılaşırlar.`,
  options: {
    halves: (name, due) =>
      `Adətən qrupun yuxarı yarısı aşağı yarısı ilə oynayır. Buna görə ${name} və ${due} qarşılaşardı.`,
    leftOver: (name) => `Adətən qrupun yuxarı yarısı aşağı yarısı ilə oynayır. Buna görə ${name} rəqibsiz qalardı.`,
    top: (name, top) => `Adətən aşağı enən qrupun birincisi ilə oynayır. Buna görə ${name} və ${top} qarşılaşardı.`,
    next: (name, next) => `${name} üçün növbədə sonrakı ${next} idi.`,
    firstPick: (name, passed, instead) =>
      `Sırada əvvəl ${passed}, sonra ${instead} gəlir. Buna görə adətən ${name} və ${passed} qarşılaşardı.`,
    moveDown: (rival, name) => `Adətən start nömrəsinə görə sonuncular enir. Buna görə ${name} yox, ${rival} enərdi.`,
    bye: (rival, name) =>
      `Adətən bay onu ala bilənlərin sonuncusuna verilir. Buna görə bayı ${name} yox, ${rival} alardı.`,
    together: (one, two) => `${one} və ${two} hər ikisi rəqibsiz qaldı və öz aralarında oynaya bilərdi.`,
    stop: (name, group) => `${name} ${group} xallı qrupa endi və orada rəqib ala bilərdi.`,
  },
  supposing: {
    pair: (one, two) => `${one} və ${two} qarşılaşsaydı.`,
    float: (name) => `${name} rəqibsiz qalsaydı.`,
    bye: (name) => `Bayı ${name} alsaydı.`,
    stop: (name, group) => `${name} ${group} xallı qrupda püşklənsəydi.`,
    plainOrder: 'Bütün qrup adi sıra ilə püşklənsəydi.',
  },
  asGoodOtherwise: 'Başqa lövhələr də dəyişsə, bu eyni dərəcədə yaxşıdır, amma belə püşk sonra yoxlanılır.',
  takenFromAbove: (mover, name) =>
    `Amma aşağı enmiş ${mover} əvvəl püşkləndi və onun üçün ilk uyğun rəqib ${name} idi.`,
  othersFirst: 'Amma onda qrupun başqa lövhələri dəyişərdi, onlar isə daha əvvəl müəyyən edilir.',
  ownRuleApplied: 'Burada turnirin öz püşk qaydası tətbiq olunub.',
  askForMore: 'Ətraflı hakimdən öyrənə bilərsiniz.',
  firstOfTheBest: (one, two) =>
    `Ona görə başqa püşklər sabit sıra ilə yoxlanıldı. Ən yaxşıların birincisində ${one} və ${two} qarşılaşır.`,
  askTheArbiter: 'Niyə başqa cür olduğunu hakimdən öyrənə bilərsiniz.',
  movedDownTo: (higher, high, lower, low) =>
    `${higher}, xalı ${high}, yuxarı qrupda rəqibsiz qaldı və aşağı endi. Rəqibi ${lower}, xalı ${low}.`,
  topOfGroup: (name, top) => `Aşağı enən qrupun birincisi ilə oynayır, ona görə ${name} və ${top} qarşılaşır.`,
  nextInLine: (name, next) => `${name} üçün növbədə sonrakı ${next} idi, ona görə onlar qarşılaşır.`,
  aloneInGroup: (name, group) => `${group} xallı qrupda püşklənəcək yeganə oyunçu ${name} idi.`,
  nobodyInGroup: (name, group) => `${name} üçün ${group} xallı qrupda rəqib yox idi.`,
  groupToPair: (group, size, fromAbove) =>
    `${group} xallı qrupda${fromAbove > 0 ? `, yuxarıdan enmiş ${fromAbove} nəfər də daxil olmaqla,` : ''} ` +
    `püşklənəcək ${size} oyunçu var idi`,
  oddGroup: (opening) => `${opening}, ona görə biri aşağı enməli oldu.`,
  severalLeft: (opening, size, count) =>
    `${opening}. Bu ${size} oyunçudan ${count} nəfəri rəqibsiz qaldı və aşağı endi.`,
  leftWith: (name, others) => `${name} rəqibsiz qalan bu oyunçularla oynaya bilməzdi: ${others}.`,
  lastInGroup: (name) => `Əvvəl start nömrəsinə görə sonuncu enir. Sonuncu ${name} idi.`,
  amongTheLast: (name) => `Əvvəl start nömrəsinə görə sonuncular enir. ${name} və ondan sonrakıların hamısı endi.`,
  movedFurther: (name, group) => `${name} ${group} xallı qrupda da rəqibsiz qaldı və daha aşağı endi.`,
  oddField: (size) => `Püşkdə ${size} oyunçu var idi, ona görə biri bay almalı oldu.`,
  lowestScore: (name, score) => `Bay mümkün qədər az xalı olana verilir. ${name}: xalı ${score}.`,
  barredFromBye: (names) => `Sırada aşağıdır, amma əvvəlki baya və ya oyunsuz qələbəyə görə bay ala bilməz: ${names}.`,
  lastForBye: (name) => `Bay ala bilənlər arasında xala və start nömrəsinə görə sonuncu ${name} idi.`,
  seatedByHand: 'Bunu təşkilatçı əl ilə dəyişib, ona görə püşk qaydaları onu izah etmir. Hakimdən soruşun.',
  notes: {
    ownCategory: (name) =>
      'Hər kateqoriya ayrıca püşklənir, ona görə burada yalnız ' +
      `${name === null ? 'kateqoriyasız' : `“${name}” kateqoriyasındakı`} oyunçular sayılır.`,
    postponed: (games) => `Püşk üçün təxirə salınmış partiya oynanılmış sayılır: ${games}.`,
    resultsOfThen: (names) =>
      `Bu izah püşk anındakı nəticələrə əsaslanır. O vaxtdan bəri əvvəlki nəticəsi dəyişənlər: ${names}.`,
    placesOfThen: (round) =>
      'Bunlar püşk anındakı yerlərdir. ' +
      `O vaxtdan bəri ${round > 0 ? `${round} turdan sonrakı siyahı` : 'ilkin sıra'} dəyişib.`,
    placesToday: (places) => `İndi orada: ${places}.`,
    othersByHand: 'Başqa lövhələr sonradan əl ilə dəyişdirilib. Bu, turun ilk püşkünün izahıdır.',
  },
  secondLeg: (round) => `Bu, matçın ikinci partiyasıdır: əvvəlki püşk (tur ${round}) rənglər dəyişməklə təkrarlanır.`,

  due: {
    alternation: (name, colour) =>
      `${name} son partiyanı ${other(colour)} oynadığı üçün indi ${it(colour)} oynamalı idi.`,
    'one-more': (name, colour) =>
      `${name} ${other(colour)} daha çox oynayıb, ona görə ${it(colour)} oynamağa güclü üstünlüyü var idi.`,
    'two-running': (name, colour) =>
      `${name} ardıcıl iki dəfə ${other(colour)} oynayıb, ona görə ${it(colour)} oynamağa mütləq üstünlüyü var idi.`,
    'two-more': (name, colour) =>
      `${name} ${other(colour)} ən azı iki partiya artıq oynayıb, ona görə ${it(colour)} oynamağa mütləq üstünlüyü var idi.`,
  },
  noGameYet: (name) => `${name} hələ oynamamışdı və rəng üstünlüyü yox idi.`,
  skipped: (name, rounds) => `${name} üçün rəng növbəsində partiyasız keçən tur sayılmır: ${listOf('az', rounds)}.`,
  bothGetDue: (white, black) => `${white} ağlarla, ${black} isə qaralarla oynamalı idi və hər ikisi öz rəngini aldı.`,
  onlyOneDue: (name, colour) => `Yalnız ${name} rəng üstünlüyünə malik idi və ${it(colour)} oynayır.`,
  strongerClaim: (f) => `Hər ikisi ${it(f.colour)} oynamalı idi. Üstünlüyü daha güclü olan ${f.winner} bu rəngi aldı.`,
  lastDifference: (f, own, others) =>
    `Hər ikisi eyni dərəcədə ${it(f.colour)} oynamalı idi. Bu rəngi ${f.winner} aldı, çünki rəngləri son dəfə fərqli ` +
    `olanda ${other(f.colour)} oynamışdı (tur ${own}${own === others ? '' : `; ${f.loser} üçün tur ${others}`}).`,
  higherRanked: (f) =>
    `Hər ikisi eyni dərəcədə ${it(f.colour)} oynamalı idi və əvvəlki rəngləri də fərqlənmir. ` +
    `Bu rəngi sırada yuxarı olan ${f.winner} aldı.`,
  byLot: (name, place, initial, colour) =>
    `Heç biri hələ oynamamışdı. ${name} sırada yuxarıdır və turnirə qoşulmuş oyunçular arasında ${place} nömrəlidir. İlkin rəng ` +
    `${initial === 'white' ? 'ağ' : 'qara'} olduğundan ${place % 2 === 1 ? 'tək' : 'cüt'} nömrə ${it(colour)} oynayır.`,
  coloursNotByRule: 'Lövhədə rənglər tərsinədir. Qaydalara görə belə olmalı idi:',

  berger: {
    round: (size, round, cycle) =>
      `${size} oyunçu üçün Berger cədvəli, tur ${round}${cycle > 1 ? `, dövrə ${cycle}` : ''}.`,
    swapped: (round) => `Bu partiyalar əvvəl başqa tura planlaşdırılmışdı: tur ${round}.`,
    reversed: 'Hər cüt hər iki rənglə oynasın deyə bu turda cədvəldəki rənglər dəyişir.',
    finished: 'Bu qrup bütün turlarını oynayıb.',
    numbers: (white, one, black, two) => `Cədvələ görə ${one} nömrəli ${white} və ${two} nömrəli ${black} qarşılaşır.`,
    entry: (entry) => `Cədvəldə bu partiya belə yazılıb: ${entry}, ağlar əvvəldə.`,
    rests: (name, number) => `Say tək olanda bir oyunçu dincəlir. Bu turda ${number} nömrəli ${name} dincəlir.`,
  },
  keizer: {
    placed: (name, place) => `${name} (${place === null ? 'yeni' : `yer ${place}`})`,
    nearest: (higher, lower) =>
      `Rəqibsiz qalanların ən yuxarısı ${higher}, ondan sonra gələn ilk boş iştirakçı isə ${lower} idi.`,
    nearestAllowed: (higher, lower) =>
      `Rəqibsiz qalanların ən yuxarısı ${higher}, ən yaxın mümkün rəqibi isə ${lower} idi.`,
    newcomer: (name, after, before) =>
      `${name} yeni idi və hələ xalı yox idi. Xallar bərabər olanda reytinq həll edir, ona görə ` +
      `${bothSides('az', after && `ondan yuxarıda ${after}`, before && `ondan aşağıda ${before}`) || 'o, birinci'} idi.`,
    alreadyMet: (name, games) => `Daha yaxındır, amma ${name} onlarla artıq oynayıb: ${games}.`,
    absentBetween: (count) => `Daha yaxındır, amma bu turun püşkündə iştirak etmirdi: ${count} oyunçu.`,
    passed: {
      'paired-higher': (names) => `Daha yaxındır, amma artıq daha yuxarıdakı oyunçu ilə püşklənmişdi: ${names}.`,
      'has-bye': (name) => `Daha yaxındır, amma bay aldı: ${name}.`,
      'kept-apart': (names) => `Daha yaxındır, amma turnirin qaydası icazə vermir: ${names}.`,
      'rest-unpairable': (names) => `Daha yaxındır, amma onda qalanları püşkləmək olmazdı: ${names}.`,
    },
    stranded: (higher, instead, name) => `${higher} və ${instead} qarşılaşsaydı, ${name} üçün rəqib qalmazdı.`,
    strandedByBye: (instead, name) => `Bayı ${instead} alsaydı, ${name} üçün rəqib qalmazdı.`,
    hadFullPointBye: (names) => `Tam xallı bay aldığı üçün bu bayın növbəsində sonuncudur: ${names}.`,
    rematch: {
      gap: (names, round) =>
        `${names} əvvəl də qarşılaşıblar (tur ${round}), amma təkrar üçün kifayət qədər vaxt keçib.`,
      needed: (names, round) =>
        `${names} əvvəl də qarşılaşıblar (tur ${round}), amma belə yaxın təkrar olmadan turu püşkləmək mümkün deyildi.`,
      'own-rule': (names, round) =>
        `${names} əvvəl də qarşılaşıblar (tur ${round}). Təkrar turnirin öz püşk qaydasına görə lazım oldu.`,
    },
    fewerWhites: (name, own, others) =>
      `Ağlarla ${name} oynayır, çünki bu rənglə daha az oynayıb: ${own} dəfə, rəqibi ${others} dəfə.`,
    lowerPlace: (name, whites) =>
      `${whites === 0 ? 'Heç biri ağlarla oynamayıb' : `Hər ikisi ${whites} dəfə ağlarla oynayıb`}, ona görə ağlar aşağıdakına ` +
      `verilir: ${name}.`,
    bye: (name, byes, place) =>
      `Bay ən az bay almışlardan ən aşağıdakına verilir. ${name}: ${byes} bay, ${place === null ? 'yeni' : `yer ${place}`}.`,
    neededToPair: (names) => `Növbədə öndədir, amma onlarsız qalanları püşkləmək olmazdı: ${names}.`,
    noRepeats: 'Siyahı yuxarıdan püşklənir: hər kəs hələ qarşılaşmadığı ən yaxın oyunçu ilə oynayır.',
    repeatsByRule: (round) =>
      `Siyahı yuxarıdan püşklənir: hər kəs ən yaxın icazəli oyunçu ilə oynayır. İlk ${round} turun partiyaları təkrarlana bilər.`,
    repeatsNeeded: (round) => `Belə püşk alınmadı, ona görə ilk ${round} turun partiyalarının təkrarına icazə verildi.`,
  },
}
