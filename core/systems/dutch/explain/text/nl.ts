import { type Colour, opposite } from '../../../../model'
import { counted, listOf } from '../../../../text/catalogue'
import type { en } from './en'
import { bothSides, continued } from './facts'

const COLOURS = { white: 'Wit', black: 'Zwart' }
const it = (colour: Colour): string => COLOURS[colour]
const other = (colour: Colour): string => COLOURS[opposite(colour)]

const criteria: typeof en.criteria = {
  C5: ['Score van de speler met de bye', 'De bye zou naar een hogere score gaan'],
  C6: ['Spelers die doorschuiven', 'Er zouden meer spelers doorschuiven'],
  C7: ['Scores van wie doorschuift', 'Er zou een hogere score doorschuiven'],
  'C8-count': ['Spelers die in de volgende groep overblijven', 'In de volgende groep zouden meer spelers overblijven'],
  'C8-scores': ['Scores die in de volgende groep overblijven', 'In de volgende groep zou een hogere score overblijven'],
  C9: ['Niet gespeelde rondes van de speler met de bye', 'De speler met de bye zou al meer partijen hebben gemist'],
  'strong-wish': [
    'Paren tegen een sterke wens in',
    'Meer paren zouden ingaan tegen een sterke wens van de organisatie',
  ],
  C10: [
    'Topscorers of hun tegenstanders met een kleursaldo boven twee',
    'Meer topscorers of hun tegenstanders zouden een kleursaldo boven twee krijgen',
  ],
  C11: [
    'Topscorers of hun tegenstanders met drie keer op rij dezelfde kleur',
    'Meer topscorers of hun tegenstanders zouden drie keer op rij dezelfde kleur krijgen',
  ],
  C12: ['Spelers die hun voorkeurskleur mislopen', 'Meer spelers zouden hun voorkeurskleur mislopen'],
  C13: [
    'Spelers die een sterke kleurvoorkeur mislopen',
    'Meer spelers zouden de kleur mislopen die ze minder vaak hadden',
  ],
  C14: ['Spelers die twee rondes op rij doorschuiven', 'Meer spelers zouden twee rondes op rij doorschuiven'],
  C15: ['Spelers die twee rondes op rij omhoog spelen', 'Meer spelers zouden twee rondes op rij omhoog spelen'],
  C16: [
    'Spelers die doorschuiven, net als twee rondes terug',
    'Meer spelers zouden doorschuiven, net als twee rondes terug',
  ],
  C17: [
    'Spelers die omhoog spelen, net als twee rondes terug',
    'Meer spelers zouden omhoog spelen, net als twee rondes terug',
  ],
  C18: [
    'Scoreverschillen van wie vorige ronde doorschoof en deze groep passeert',
    'Iemand die vorige ronde doorschoof zou verder zakken',
  ],
  C19: [
    'Scoreverschillen voor wie vorige ronde omhoog speelde',
    'Iemand die vorige ronde omhoog speelde zou een groter scoreverschil krijgen',
  ],
  C20: [
    'Scoreverschillen van wie twee rondes terug doorschoof en deze groep passeert',
    'Iemand die twee rondes terug doorschoof zou verder zakken',
  ],
  C21: [
    'Scoreverschillen voor wie twee rondes terug omhoog speelde',
    'Iemand die twee rondes terug omhoog speelde zou een groter scoreverschil krijgen',
  ],
  'weak-wish': ['Paren tegen een lichte wens in', 'Meer paren zouden ingaan tegen een lichte wens van de organisatie'],
}

const rules: typeof en.rules = {
  bye: 'Bij een oneven aantal heeft één speler geen partij. Die bye telt als winst, tenzij het toernooi anders bepaalt.',
  'equal-scores': 'Je speelt in de regel tegen iemand met dezelfde score.',
  unplayed:
    'Alleen gespeelde partijen geven een kleur. Byes, afwezigheid en reglementaire uitslagen vallen ertussenuit.',
  floats:
    'De scoregroepen worden van boven naar beneden ingedeeld. Wie overblijft schuift door naar de volgende groep ' +
    '(een downfloat), en de tegenstander speelt omhoog (een upfloat).',
  preference:
    'Je voorkeurskleur is de kleur die je minder vaak had, en anders de kleur die je de vorige keer niet had. ' +
    'Na twee keer dezelfde kleur op rij, of bij een saldo van twee, is de voorkeur absoluut.',
  C1: 'Twee spelers spelen hoogstens één keer tegen elkaar. Een reglementaire uitslag telt niet als gespeeld.',
  C2: 'De bye gaat niet naar wie hem al had, of al eens zonder te spelen de punten van een winst kreeg.',
  C3: 'Twee spelers die dezelfde kleur moeten hebben treffen elkaar niet, behalve met een topscorer in de laatste ronde.',
  C4: 'Een groep moet zo worden ingedeeld dat iedereen die overblijft nog ingedeeld kan worden.',
  C5: 'De bye gaat naar de laagste score waarbij alle anderen nog ingedeeld kunnen worden.',
  halves:
    'Een groep staat op volgorde van score en startnummer. Wie van boven komt treft de eersten, de rest speelt ' +
    'bovenste tegen onderste helft, en de laatste blijft over. Dat blijft zo, tenzij een andere indeling beter is.',
  choice: 'De indeling die het best aan de criteria voldoet wint. Van even goede geldt de eerste in de vaste volgorde.',
  transposition:
    'Eerst wordt de onderste helft herschikt, vanaf het laatste bord. De hoogste borden veranderen het laatst.',
  exchange:
    'Spelers wisselen pas van helft als geen herschikking voldoet: zo weinig mogelijk, en eerst rond het midden.',
  'moved-down': 'Als niet iedereen die van boven komt in een groep terechtkan, gaan de hoogst geplaatsten voor.',
  '5.2.1': 'Als beiden hun voorkeurskleur kunnen krijgen, gebeurt dat.',
  '5.2.2': 'De sterkste voorkeur wint: absoluut, dan sterk, dan licht. Van twee absolute wint het grootste saldo.',
  '5.2.3': 'Bij gelijke voorkeur krijgen de twee het omgekeerde van de laatste keer dat hun kleuren verschilden.',
  '5.2.4': 'Beslist dat niet, dan krijgt de hoger geplaatste speler de voorkeurskleur.',
  '5.2.5':
    'Heeft geen van beiden gespeeld, dan krijgt de hoger geplaatste bij een oneven nummer de gelote beginkleur, en ' +
    'bij een even nummer de andere. Alleen wie al is aangekomen telt mee.',
  virtual: 'In een versnelde ronde wordt een deel ingedeeld alsof het meer punten heeft. De stand telt die nooit mee.',
  berger: 'Iedere speler heeft een startnummer, en de Bergertabel legt per ronde vast wie tegen wie speelt, Wit eerst.',
}

/** Each completes one of the `openings`, so it starts with its verb. */
const harms: typeof en.harms = {
  byeOnHigherScore: (name) => `zou de bye naar ${name} gaan, die meer punten had.`,
  byeAfterMissedGames: (name, missed) => `zou de bye naar ${name} gaan, die al meer partijen had gemist (${missed}).`,
  moreLeftOver: (names, group) => `zouden in scoregroep ${group} meer spelers zonder tegenstander blijven: ${names}.`,
  higherLeftOver: (name, group) =>
    `zou ${name} in scoregroep ${group} zonder tegenstander blijven, in plaats van iemand met minder punten.`,
  passedBy: (name, group) =>
    `zou ${name}, die van boven kwam en voorgaat, in scoregroep ${group} zonder tegenstander blijven.`,
  againstWish: (names) => `zouden ${names} elkaar treffen, tegen een wens van de organisatie in.`,
  'beyond-two': (name, colour) => `zou ${name} minstens drie keer vaker ${it(colour)} hebben dan ${other(colour)}.`,
  'third-running': (name, colour) => `zou ${name} drie keer op rij ${it(colour)} hebben.`,
  'same-colour': (names, colour) =>
    `zouden ${names} elkaar treffen, allebei toe aan ${it(colour)}, en zouden meer spelers hun kleur mislopen.`,
  'same-strong-colour': (names, colour) =>
    `zouden ${names} elkaar treffen, allebei met een sterke voorkeur voor ${it(colour)}, en zouden meer spelers zo’n voorkeur mislopen.`,
  downAgain: (name, round) => `zou ${name} opnieuw overblijven, na in ronde ${round} al te zijn doorgeschoven.`,
  downAfterNoGame: (name, round) =>
    `zou ${name} overblijven, na in ronde ${round} al zonder partij te hebben gescoord.`,
  upAgain: (name, opponent, round) =>
    `zou ${name} omhoog spelen tegen ${opponent}, na dat in ronde ${round} al te hebben gedaan.`,
  forcedTogether: (names) => `zouden ${names} elkaar moeten treffen.`,
  stranded: (name) => `zou er voor ${name} geen tegenstander overblijven.`,
  unpairable: (names) => `zou de rest niet meer in te delen zijn: ${names}.`,
}

export const nl: typeof en = {
  criteria,
  rules,
  qualityRule: (measure) =>
    `${measure}: dit blijft zo laag mogelijk. De criteria lopen van C6 tot C21, en een eerder criterium gaat altijd voor.`,
  handbook: 'FIDE-handboek',
  topics: {
    opponent: 'Waarom deze tegenstander?',
    colour: 'Waarom deze kleur?',
    float: 'Waarom doorgeschoven?',
    bye: 'Waarom geen partij?',
  },
  colours: COLOURS,
  chip: (round, colour) => `ronde ${round}: ${colour ? it(colour) : 'geen partij'}`,
  countsAs: 'telt als',
  none: 'geen',
  details: 'Details',
  others: (count) => `${count} anderen`,
  inRound: (name, round) => `${name} (ronde ${round})`,
  removedPlayer: 'een verwijderde speler',
  withVirtual: (score, virtual) => `${score} (${virtual} virtueel)`,

  worseOn: (measure, other, real, group) =>
    `${measure}: ${other} in plaats van ${real}${group === null ? '' : `, bij het indelen van scoregroep ${group}`}.`,
  betterOn: (measure) => `Dat zou beter zijn op dit punt: ${continued('nl', measure, false)}.`,
  openings: { plain: 'Dan', butThen: 'Maar dan', butInOrder: 'Maar met de hele groep in die volgorde' },
  harms,
  but: (sentence, opensWithName) => `Maar ${continued('nl', sentence, opensWithName)}`,
  equalButLater: 'Dat is even goed, maar komt later in de vaste volgorde.',
  equalButEarlier: 'Dat is even goed, en komt eerder in de vaste volgorde.',
  byePreference: {
    worse: 'De bye zou ingaan tegen de byevoorkeuren van de spelers.',
    better: 'Dat zou beter passen bij de byevoorkeuren van de spelers.',
  },
  obstacles: {
    met: (one, two, round) => `${one} en ${two} speelden al tegen elkaar, in ronde ${round}.`,
    metAll: (name, games) => `${name} speelde al tegen ${games}.`,
    bound: (one, two, colour) => `${one} en ${two} moesten allebei ${it(colour)} hebben.`,
    allBound: (names, colour) => `${names} moesten allemaal ${it(colour)} hebben.`,
    keptApart: (name, others) => `Door een regel van dit toernooi speelt ${name} niet tegen ${others}.`,
    hadBye: (name, round) => `${name} had de bye in ronde ${round} en kan hem niet opnieuw krijgen.`,
    hadWin: (name, round) => `${name} kan de bye niet krijgen, na winst zonder partij in ronde ${round}.`,
    neverBye: (name) => `Voor ${name} is ingesteld: nooit de bye.`,
    nobodyHere: (name) => `Dan zou er in de groep voor ${name} geen tegenstander overblijven.`,
    nobodyBelow: (name) => `Dan zou er verder naar beneden voor ${name} geen tegenstander zijn.`,
    incomplete: 'Dan hadden de resterende spelers niet allemaal ingedeeld kunnen worden.',
  },
  steps: {
    movedDown: (earlier, later) => `Van wie van boven kwam wordt ${earlier} hier eerder ingedeeld dan ${later}.`,
    opponent: (player, earlier, later) =>
      `${player} kwam van boven, en wordt eerst tegen ${earlier} geprobeerd en dan pas tegen ${later}.`,
    transposition: (player, earlier, later) =>
      `Bij het herschikken van de onderste helft wordt ${player} eerst tegen ${earlier} geprobeerd en dan pas tegen ${later}.`,
    leftOver: (name) => `Pas bij een latere herschikking blijft ${name} over.`,
    exchange: (swap) => `Spelers van helft laten wisselen (${swap}) komt pas na alle herschikkingen.`,
    laterExchange: (earlier, later) => `Beide vragen een wissel tussen de helften, en ${earlier} komt vóór ${later}.`,
  },

  allLevel: 'In ronde 1 staat iedereen gelijk, dus de startnummers beslissen.',
  sameScore: (one, two, score) => `${one} en ${two} zaten allebei in scoregroep ${score}.`,
  virtualCounts: 'De groepen van deze ronde zijn gemaakt met virtuele punten.',
  onlyTwo: 'Zij waren de enige twee die met die score in te delen waren.',
  absentToo: (names, count) =>
    count === 1
      ? `${names} had die score ook, maar deed niet mee aan de indeling van deze ronde.`
      : `${names} hadden die score ook, maar deden niet mee aan de indeling van deze ronde.`,
  pairedFirst: 'Wie uit een hogere groep was doorgeschoven werd eerst ingedeeld',
  pairedBefore: 'Er was meer dan één speler doorgeschoven, en wie hoger geplaatst is wordt eerst ingedeeld',
  pairedWith: (name, opponent, isTop) => `${name} tegen ${opponent}${isTop ? ' (de bovenste van de groep)' : ''}`,
  topTaken: (top, by) => `De bovenste van de groep, ${top}, ging naar ${by}, die ook was doorgeschoven.`,
  topLeft: (top, name) => `Zo bleef de bovenste van de groep, ${top}, over voor ${name}.`,
  onlyTwoLeft: 'Daarna bleven deze twee over.',
  halves: (size, upper, lower, place) =>
    `De ${size} spelers die daar in te delen waren worden op startnummer in tweeën gedeeld. ` +
    `Nummer ${place} van de bovenste helft (${upper}) treft nummer ${place} van de onderste (${lower}).`,
  options: {
    halves: (name, due) =>
      `Normaal speelt de bovenste helft van een groep tegen de onderste. Zo zou ${name} tegen ${due} spelen.`,
    leftOver: (name) => `Normaal speelt de bovenste helft van een groep tegen de onderste. Zo zou ${name} overblijven.`,
    top: (name, top) => `Normaal treft wie doorschuift de bovenste van de groep. Zo zou ${name} tegen ${top} spelen.`,
    next: (name, next) => `Daarna was ${next} voor ${name} aan de beurt.`,
    firstPick: (name, passed, instead) =>
      `${passed} staat boven ${instead}, dus normaal zou ${name} tegen ${passed} spelen.`,
    moveDown: (rival, name) =>
      `Normaal schuiven de laatsten op startnummer door. Dat zou ${rival} zijn, in plaats van ${name}.`,
    bye: (rival, name) =>
      `Normaal gaat hij naar de laagst geplaatste die hem mag krijgen. Dat zou ${rival} zijn, in plaats van ${name}.`,
    together: (one, two) => `${one} en ${two} bleven allebei over, en hadden elkaar kunnen treffen.`,
    stop: (name, group) => `${name} schoof door naar scoregroep ${group}, en had daar een tegenstander kunnen krijgen.`,
  },
  supposing: {
    pair: (one, two) => `Met ${one} tegen ${two}.`,
    float: (name) => `Als ${name} overblijft.`,
    bye: (name) => `Met de bye voor ${name}.`,
    stop: (name, group) => `Met ${name} ingedeeld in scoregroep ${group}.`,
    plainOrder: 'Met de hele groep in de gewone volgorde.',
  },
  asGoodOtherwise: 'Als ook andere borden veranderen is dat even goed, maar zo’n indeling wordt later geprobeerd.',
  takenFromAbove: (mover, name) =>
    `Maar ${mover} was doorgeschoven en werd eerst ingedeeld, en ${name} was de eerste geschikte tegenstander.`,
  othersFirst: 'Maar dan zouden andere borden van de groep veranderen, en die worden eerst vastgelegd.',
  ownRuleApplied: 'Hier gold een eigen indelingsregel van dit toernooi.',
  askForMore: 'De arbiter kan je meer vertellen.',
  firstOfTheBest: (one, two) =>
    `Daarom zijn andere indelingen geprobeerd, in een vaste volgorde. In de eerste van de beste speelt ${one} tegen ${two}.`,
  askTheArbiter: 'De arbiter kan je vertellen waarom het anders liep.',
  movedDownTo: (higher, high, lower, low) =>
    `${higher}, met score ${high}, bleef over in een hogere groep en schoof door naar ${lower}, met score ${low}.`,
  topOfGroup: (name, top) => `Wie doorschuift treft de bovenste van de groep, dus ${name} kreeg ${top}.`,
  nextInLine: (name, next) => `Daarna was ${next} voor ${name} aan de beurt, dus zij treffen elkaar.`,
  aloneInGroup: (name, group) => `${name} was de enige die in scoregroep ${group} in te delen was.`,
  nobodyInGroup: (name, group) => `${name} kon in scoregroep ${group} tegen niemand spelen.`,
  groupToPair: (group, size, fromAbove) =>
    `In scoregroep ${group} waren ${size} spelers in te delen` +
    (fromAbove > 0
      ? `, inclusief ${fromAbove === 1 ? 'één die van boven kwam' : `${fromAbove} die van boven kwamen`}`
      : ''),
  oddGroup: (opening) => `${opening}, dus er moest er één doorschuiven.`,
  severalLeft: (opening, size, count) =>
    `${opening}. Van de ${size} bleven er ${count} zonder tegenstander. Zij schoven door.`,
  leftWith: (name, others) => `${name} kon niet spelen tegen wie ook overbleef: ${others}.`,
  lastInGroup: (name) => `De laatste op startnummer schuift het eerst door, en dat was ${name}.`,
  amongTheLast: (name) => `De laatsten op startnummer schuiven het eerst door, en iedereen na ${name} schoof ook door.`,
  movedFurther: (name, group) => `${name} bleef ook in scoregroep ${group} over, en schoof verder door.`,
  oddField: (size) => `Er waren ${size} spelers in te delen, dus één moest de bye krijgen.`,
  lowestScore: (name, score) => `Die gaat naar een zo laag mogelijke score. ${name} had score ${score}.`,
  barredFromBye: (names) => `Lager geplaatst, maar uitgesloten door een eerdere bye of winst zonder partij: ${names}.`,
  lastForBye: (name) => `Van wie hem mocht krijgen stond ${name} het laagst, op score en startnummer.`,
  seatedByHand:
    'De organisatie heeft dit met de hand aangepast, dus de indelingsregels verklaren het niet. Vraag de arbiter.',
  notes: {
    ownCategory: (name) =>
      `Elke categorie wordt apart ingedeeld, dus hier tellen alleen de spelers ${name === null ? 'zonder categorie' : `van ‘${name}’`}.`,
    postponed: (games) => `Voor de indeling telt een uitgestelde partij als gespeeld: ${games}.`,
    resultsOfThen: (names) =>
      `Dit berust op de uitslagen van het moment van indelen. Sindsdien is een eerdere uitslag gewijzigd voor ${names}.`,
    placesOfThen: (round) =>
      'Dit zijn de plaatsen van het moment van indelen. ' +
      `De ${round > 0 ? `ranglijst na ronde ${round}` : 'beginvolgorde'} is sindsdien gewijzigd.`,
    placesToday: (places) => `Daarin staat nu: ${places}.`,
    othersByHand: 'Andere borden zijn daarna met de hand gewijzigd. Dit is de uitleg bij de oorspronkelijke indeling.',
  },
  secondLeg: (round) =>
    `Dit is de tweede partij van een match: de indeling van ronde ${round}, met de kleuren omgedraaid.`,

  due: {
    alternation: (name, colour) => `${name} was toe aan ${it(colour)}, na ${other(colour)} in de laatste partij.`,
    'one-more': (name, colour) =>
      `${name} had vaker ${other(colour)} gehad, en dus een sterke voorkeur voor ${it(colour)}.`,
    'two-running': (name, colour) =>
      `${name} had twee keer op rij ${other(colour)} gehad, en dus een absolute voorkeur voor ${it(colour)}.`,
    'two-more': (name, colour) =>
      `${name} had minstens twee keer vaker ${other(colour)} gehad, en dus een absolute voorkeur voor ${it(colour)}.`,
  },
  noGameYet: (name) => `${name} had nog niet gespeeld, en had geen voorkeurskleur.`,
  skipped: (name, rounds) =>
    `De voorkeurskleur van ${name} slaat ronde ${listOf('nl', rounds)} over, want daarin was er geen partij.`,
  bothGetDue: (white, black) => `${white} was toe aan Wit en ${black} aan Zwart, en beiden kregen die kleur.`,
  onlyOneDue: (name, colour) => `Alleen ${name} had een voorkeurskleur, en kreeg die: ${it(colour)}.`,
  strongerClaim: (f) => `Beiden waren toe aan ${it(f.colour)}, en de voorkeur van ${f.winner} was sterker.`,
  lastDifference: (f, own, others) =>
    `Beiden waren evenzeer toe aan ${it(f.colour)}. Het gaat naar ${f.winner}, die ${other(f.colour)} had toen hun kleuren ` +
    `voor het laatst verschilden (ronde ${own}${own === others ? '' : `, tegenover ronde ${others} voor ${f.loser}`}).`,
  higherRanked: (f) =>
    `Beiden waren evenzeer toe aan ${it(f.colour)}, en hun eerdere kleuren maken geen verschil. ` +
    `Het gaat naar ${f.winner}, die hoger geplaatst is.`,
  byLot: (name, place, initial, colour) =>
    `Geen van beiden had al gespeeld. ${name} is hoger geplaatst en is nummer ${place} van wie al meededen. Met ${it(initial)} als ` +
    `beginkleur krijgt een ${place % 2 === 1 ? 'oneven' : 'even'} nummer ${it(colour)}.`,
  coloursNotByRule: 'Op het bord zijn de kleuren andersom. De regels zeggen dit:',

  berger: {
    round: (size, round, cycle) =>
      `Dit is ronde ${round} van de Bergertabel voor ${size} spelers${cycle > 1 ? `, in omloop ${cycle}` : ''}.`,
    swapped: (round) => `Deze partijen stonden eerst gepland als ronde ${round}.`,
    reversed: 'In deze ronde zijn de kleuren van de tabel omgedraaid, zodat elk paar beide kleuren heeft.',
    finished: 'Deze groep heeft het hele schema gespeeld.',
    numbers: (white, one, black, two) => `De tabel zet nummer ${one} (${white}) tegen nummer ${two} (${black}).`,
    entry: (entry) => `In de tabel staat deze partij als ${entry}, Wit eerst.`,
    rests: (name, number) =>
      `Bij een oneven aantal is één speler vrij, en nu is nummer ${number} (${name}) aan de beurt.`,
  },
  keizer: {
    placed: (name, place) => `${name} (${place === null ? 'nieuw' : `plaats ${place}`})`,
    nearest: (higher, lower) =>
      `${higher} was de hoogste zonder tegenstander, en ${lower} de volgende die beschikbaar was.`,
    nearestAllowed: (higher, lower) =>
      `${higher} was de hoogste zonder tegenstander, en ${lower} de eerste die mogelijk was.`,
    newcomer: (name, after, before) =>
      `${name} was nieuw en had nog geen punten. Bij een gelijk totaal beslist de rating, dus ${name} kwam ` +
      `${bothSides('nl', after && `onder ${after}`, before && `boven ${before}`) || 'bovenaan'}.`,
    alreadyMet: (name, games) => `Dichterbij, maar ${name} speelde er al tegen: ${games}.`,
    absentBetween: (count) =>
      `Dichterbij, maar niet in de indeling van deze ronde: ${counted(count, 'speler', 'spelers')}.`,
    passed: {
      'paired-higher': (names) => `Dichterbij, maar al ingedeeld tegen iemand die hoger staat: ${names}.`,
      'has-bye': (name) => `Dichterbij, maar kreeg de bye: ${name}.`,
      'kept-apart': (names) => `Dichterbij, maar uitgesloten door een regel van dit toernooi: ${names}.`,
      'rest-unpairable': (names) => `Dichterbij, maar dan was de rest niet in te delen: ${names}.`,
    },
    stranded: (higher, instead, name) =>
      `Met ${higher} tegen ${instead} zou er voor ${name} geen tegenstander overblijven.`,
    strandedByBye: (instead, name) => `Met de bye voor ${instead} zou er voor ${name} geen tegenstander overblijven.`,
    hadFullPointBye: (names) => `Na een bye met een vol punt als laatste aan de beurt voor deze: ${names}.`,
    rematch: {
      gap: (names, round) =>
        `${names} troffen elkaar ook in ronde ${round}, lang genoeg geleden om weer te mogen spelen.`,
      needed: (names, round) =>
        `${names} troffen elkaar ook in ronde ${round}, maar zonder zo’n recente herhaling was de ronde niet in te delen.`,
      'own-rule': (names, round) =>
        `${names} troffen elkaar ook in ronde ${round}. Een eigen indelingsregel van dit toernooi maakte een herhaling nodig.`,
    },
    fewerWhites: (name, own, others) =>
      `${name} heeft Wit, na dat minder vaak gehad te hebben: ${own} tegen ${others} keer.`,
    lowerPlace: (name, whites) =>
      `${whites === 0 ? 'Geen van beiden had al Wit' : `Beiden hadden ${whites} keer Wit`}, dus de lagere plaats krijgt het: ${name}.`,
    bye: (name, byes, place) =>
      'Die gaat naar de minste byes, dan de laagste plaats. ' +
      `${name} had ${counted(byes, 'bye', 'byes')} en ${place === null ? 'was nieuw' : `stond op plaats ${place}`}.`,
    neededToPair: (names) => `Eerder aan de beurt, maar zonder hen was de rest niet in te delen: ${names}.`,
    noRepeats: 'De ranglijst wordt van boven af ingedeeld, ieder tegen de dichtstbijzijnde nieuwe tegenstander.',
    repeatsByRule: (round) =>
      `De ranglijst wordt van boven af ingedeeld, ieder zo dichtbij als mag. Partijen tot en met ronde ${round} mogen terugkomen.`,
    repeatsNeeded: (round) => `Zo was er geen indeling, dus mochten partijen tot en met ronde ${round} terugkomen.`,
  },
}
