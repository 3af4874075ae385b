import { formatResult } from '../../model'
import { formatPoints } from '../../model/points'
import { counted } from '../../text/catalogue'
import type { en } from './en'
import { someNames, someOf, type TeamScore } from './facts'

const lines = (numbers: readonly number[], count = numbers.length): string =>
  `${count === 1 ? 'Regel' : 'Regels'} ${someOf(numbers, count)}`

const teamScore = ({ matchPoints, gamePoints }: TeamScore): string =>
  `${formatPoints(matchPoints)} match- en ${formatPoints(gamePoints)} bordpunten`

export const nl: typeof en = {
  unnamed: 'Geïmporteerd toernooi',
  headings: {
    rank: 'Plaats',
    number: 'Nr.',
    title: 'Titel',
    name: 'Naam',
    rating: 'Rating',
    federation: 'Fed.',
    club: 'Club',
    points: 'Punten',
    round: 'R',
    line: '#',
    value: 'Waarde',
    wins: 'Winst',
    draws: 'Remise',
    losses: 'Verlies',
    colours: { white: 'w', black: 'z' },
  },
  refusals: {
    'file-too-large': (f) => `Het bestand is groter dan ${f.max / 1_000_000} MB.`,
    'not-a-trf': () =>
      'Dit is geen TRF-bestand of Roundcall-back-up: er zijn geen spelersregels, die met 001 beginnen.',
    'swar-file': () =>
      'Dit is het eigen bestand van SWAR. Open het in SWAR, exporteer het FIDE-rapport (TRF) en importeer dat.',
    'line-too-long': (f) => `Regel ${f.line} is te lang voor een TRF-record.`,
    'columns-shifted': (f) =>
      `Regel ${f.line}: de velden staan niet in hun kolommen. Zoek naar een tab of een naam van meer dan 33 tekens.`,
    'no-starting-rank': (f) => `Regel ${f.line}: de speler heeft geen startnummer in kolom 5 tot 8.`,
    'unreadable-value': (f) => `Regel ${f.line}: “${f.found}” kan niet op die plaats in record ${f.record} staan.`,
    'unreadable-round': (f) =>
      `Regel ${f.line}, ronde ${f.round}: “${f.found}” is geen tegenstander, kleur en uitslag in hun kolommen.`,
    'number-used-twice': (f) => `Regels ${f.otherLine} en ${f.line} hebben allebei nummer ${f.number}.`,
    'unknown-number': (f) => `Regel ${f.line} verwijst naar nummer ${f.number}, dat geen speler of team heeft.`,
    'unknown-leaver': (f) => `Nummer ${f.number} is niet terug te trekken: niemand in het bestand heeft het.`,
    'unknown-opponent': (f) =>
      `Regel ${f.line}, ronde ${f.round}: geen andere speler heeft nummer ${f.number}. Is het bestand afgebroken?`,
    'one-sided-game': (f) =>
      `Regel ${f.line}, ronde ${f.round}: bij de tegenstander op regel ${f.otherLine} staat deze partij niet.`,
    'colours-disagree': (f) =>
      `Regels ${f.line} en ${f.otherLine}, ronde ${f.round}: de ene speler moet Wit hebben en de andere Zwart.`,
    'results-disagree': (f) =>
      `Regels ${f.line} en ${f.otherLine}, ronde ${f.round}: de uitslagen spreken elkaar tegen.`,
    'player-in-two-teams': (f) => `${f.name} staat twee keer in een team, op regels ${f.otherLine} en ${f.line}.`,
    'game-outside-match': (f) =>
      `Regel ${f.line}, ronde ${f.round}: dit hoort niet bij één wedstrijd tussen twee teams.`,
    'too-many-players-in-file': (f) => `Het bestand heeft ${f.count} deelnemers; een toernooi kan er ${f.max} aan.`,
    'too-many-games-in-file': (f) => `Het bestand heeft ${f.count} partijen; een toernooi kan er ${f.max} aan.`,
    'too-many-rounds-in-file': (f) => `Regel ${f.line} gaat over de grens van ${f.max} ronden.`,
    'spreadsheet-not-tournament': () =>
      'Dit is een spreadsheet of een zip-archief. Maak eerst een toernooi om spelers uit een spreadsheet te halen.',
    'backup-cut-short': () => 'Deze back-up is afgebroken of beschadigd. Download hem opnieuw.',
    'backup-too-new': (f) =>
      `Deze back-up heeft formaatversie ${f.version}, van een nieuwere Roundcall. Werk deze eerst bij.`,
    'backup-damaged': (f) => `Deze back-up is beschadigd, bij ${f.path}.`,
    'quote-not-closed': (f) => `Regel ${f.line}: een aanhalingsteken staat verkeerd of wordt niet gesloten.`,
    'not-a-spreadsheet': () => 'Dit bestand opent niet als spreadsheet. Sla het op als .xlsx of CSV.',
    'not-a-board': (f) => `Regel ${f.line}: “${f.found}” heeft geen bordnummer.`,
    'board-not-in-round': (f) =>
      `Regel ${f.line}: ronde ${f.round} heeft geen partij op bord ${f.board}. Een bye krijgt geen uitslag.`,
    'board-listed-twice': (f) => `Regel ${f.line}: bord ${f.board} staat ook op regel ${f.otherLine}.`,
    'board-has-no-game': (f) => `Regel ${f.line}: bord ${f.board} heeft een lege stoel.`,
    'not-a-result': (f) =>
      `Regel ${f.line}: “${f.found}” is geen uitslag. Schrijf 1-0, 1/2-1/2, 0-1, +/-, -/+ of -/-, ` +
      'in een kolom die als tekst is opgemaakt.',
    'no-results': () =>
      'Er zijn geen uitslagen gevonden. Elke regel heeft een bordnummer en een uitslag nodig, zoals 3;1-0.',
    'no-players': () =>
      'Er zijn geen spelers gevonden. Elke speler heeft een rij nodig, onder de kopregel als die er is.',
    'too-many-records': (f) =>
      `Regel ${f.line}: het bestand heeft meer records ${f.record} dan een toernooi nodig kan hebben.`,
  },
  warnings: {
    'lines-joined': (f) => `${lines(f.lines)}: in tweeën gebroken en weer samengevoegd.`,
    'lines-skipped': (f) => `${lines(f.lines, f.count)}: geen bekend record, dus weggelaten.`,
    'comments-skipped': (f) => `${lines(f.lines, f.count)}: commentaar, dat niet wordt bewaard.`,
    'value-left-out': (f) => `Regel ${f.line}: “${f.found}” is niet begrepen en is weggelaten.`,
    'birth-date-impossible': (f) =>
      `De geboortedatum van ${f.name}, ${f.birthDate}, kan niet kloppen. Verbeter die op de pagina Spelers.`,
    'name-missing': (f) => `Regel ${f.line}: de speler heeft geen naam en krijgt het nummer als naam.`,
    'record-not-applied': (f) =>
      `Regel ${f.line}: dit record ${f.record} heeft hier geen tegenhanger en telt niet mee.`,
    'result-assumed': (f) =>
      `Regels ${f.line} en ${f.otherLine}, ronde ${f.round}: de uitslagen passen niet bij elkaar; ` +
      `gelezen als ${formatResult(f.result)}.`,
    'points-differ': (f) =>
      `Regel ${f.line}: het bestand geeft ${f.name} ${formatPoints(f.stated)}, maar de uitslagen tellen op tot ` +
      `${formatPoints(f.computed)}. De uitslagen gelden.`,
    'team-points-differ': (f) =>
      `Regel ${f.line}: het bestand geeft ${f.name} ${teamScore(f.stated)}, maar de uitslagen tellen op tot ` +
      `${teamScore(f.computed)}. De uitslagen gelden.`,
    'player-count-differs': (f) =>
      `Het bestand kondigt ${f.stated} spelers aan maar heeft er ${f.found}. Is het afgebroken?`,
    'round-count-assumed': (f) =>
      `Het bestand zegt niet hoeveel ronden er gepland zijn. Het staat nu op ${counted(f.rounds, 'ronde', 'ronden')}.`,
    'round-count-raised': (f) =>
      `Het bestand bevat meer ronden dan de geplande ${f.stated}. Het aantal is nu ${f.rounds}.`,
    'tie-breaks-assumed': (f) => `Het bestand noemt geen tiebreaks. Ze staan nu op ${f.tieBreaks.join(', ')}.`,
    'tie-breaks-unknown': (f) =>
      `Deze tiebreaks zijn onbekend of passen niet bij dit toernooi, en zijn weggelaten: ${someOf(f.tieBreaks)}.`,
    'score-put-first': () => 'Het bestand zet een tiebreak vóór de score. Hier komt de score eerst.',
    'scoring-simplified': () =>
      'Het bestand waardeert sommige winsten, remises of verliezen anders dan andere. Hier heeft elk één waarde.',
    'system-replaced': (f) =>
      `Het bestand is ingedeeld met ${f.found}. Die ronden blijven; nieuwe volgen de huidige Zwitserse FIDE-regels.`,
    'bye-after-the-end': (f) => `${f.name} heeft een bye in ronde ${f.round}, na de laatste ronde. Die is weggelaten.`,
    'bonus-as-extra-points': (f) =>
      `Bonus- of strafpunten van ${counted(f.count, 'speler', 'spelers')} zijn bewaard als extra punten, die ` +
      'meetellen voor de stand en de indeling.',
    'name-assumed': (f) => `Het bestand geeft het toernooi geen naam. Het heet nu “${f.name}”.`,
    'dates-assumed': (f) =>
      `Het bestand heeft geen datum voor ${f.rounds.length === 1 ? 'ronde' : 'ronden'} ${someOf(f.rounds)}. ` +
      'Controleer de ingevulde datums.',
    'date-far-ahead': (f) => `Het toernooi is gedateerd op ${f.date}, jaren vooruit. Controleer de datums.`,
    'may-have-left': (f) =>
      `Afwezig in ronde ${f.round} maar wel in de volgende indeling, tenzij je ze terugtrekt: ${someNames(f.names)}.`,
    'forfeited-to-the-end': (f) =>
      `${f.name} verloor vanaf ronde ${f.round} alles reglementair, maar staat niet als teruggetrokken vermeld. ` +
      (f.beforeHalfWay
        ? 'Was het een terugtrekking, dan viel die voor de helft, en tellen die uitslagen niet mee in de stand (C.05 6.6).'
        : 'De uitslagen tellen hoe dan ook mee.'),
    'games-without-result': (f) => `Ronde ${f.round} heeft ${counted(f.count, 'partij', 'partijen')} zonder uitslag.`,
    'round-differs': (f) =>
      `Ronde ${f.round} wijkt op ${counted(f.count, 'bord', 'borden')} af van wat de Dutch-regels van 2026 geven. ` +
      'Ze blijft zoals gespeeld.',
    'team-round-differs': (f) =>
      `Ronde ${f.round} wijkt in ${counted(f.count, 'wedstrijd', 'wedstrijden')} af van wat de FIDE-teamregels van ` +
      '2026 geven. Ze blijft zoals gespeeld.',
    'not-berger-tables': () =>
      'De ronden zijn niet die van de Bergertabellen voor deze startnummers. Ze blijven zoals gespeeld.',
    'round-not-legal': (f) =>
      `Ronde ${f.round} heeft geen geldige indeling volgens de FIDE-regels van 2026. Ze blijft zoals gespeeld.`,
    'rounds-not-compared': (f) =>
      `Vanaf ronde ${f.round} is de indeling niet met de regels vergeleken: daarvoor is het toernooi hier te groot.`,
    'text-shortened': (f) => `“${f.found}…” is ingekort tot ${f.length} tekens.`,
    'federation-left-out': (f) => `De federatie “${f.found}” is geen code van drie letters en is weggelaten.`,
    'deputies-left-out': (f) => `Alleen de eerste ${f.max} hulparbiters zijn bewaard.`,
    'copy-is-private': () => 'Het origineel was openbaar. Deze kopie is privé tot je ze publiceert.',
    'keizer-simplified': () =>
      'Een TRF kent geen Keizerwaarden of redenen van afwezigheid: de standaardwaarden gelden en elke afwezigheid ' +
      'telt als zonder bericht. Gebruik een back-up om een ladder te verhuizen.',
  },
}
