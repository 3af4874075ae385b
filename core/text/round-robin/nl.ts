import { counted, listOf } from '../catalogue'
import type { en } from './en'
import { numberedNames } from './facts'

const methods = {
  rating: 'op rating',
  entry: 'op volgorde van inschrijving',
  lot: 'door loting',
  present: 'zoals ze waren',
  hand: 'met de hand',
}

export const nl: typeof en = {
  refusals: {
    'not-a-round-robin': () => 'Dat kan alleen in een rondtoernooi.',
    'alone-in-table': (f) =>
      `${f.name} zit alleen in een categorie en heeft geen tegenstander. Kies eerst een andere categorie.`,
    'schedule-too-long': (f) =>
      `Dit schema heeft ${f.needed} rondes nodig; de grens is ${f.limit}. Speel minder cycli of splits het veld.`,
    'schedule-too-large': (f) =>
      `Dit schema heeft ${f.boards} borden nodig; de grens is ${f.limit}. Speel minder cycli of splits het toernooi.`,
    'schedule-is-complete': () => 'Alle rondes van het schema zijn ingedeeld.',
    'table-repeats-a-meeting': (f) =>
      `De Bergertabel zou ${listOf('nl', f.names)} opnieuw tegen elkaar indelen; zij treffen elkaar al in ronde ` +
      `${f.round} van dezelfde cyclus. Wijzig die ronde of deel de volgende met de hand in.`,
    'starting-numbers-are-final': () => 'De startnummers liggen vast zodra ronde 1 bestaat. Wis eerst het schema.',
    'no-present-numbers': () => 'De spelers hebben nog geen nummers. Kies rating, inschrijving of loting.',
    'order-is-incomplete': () => 'Elke speler moet één keer in de volgorde staan. Misschien is de lijst net gewijzigd.',
    'swap-in-match-format': () => 'In matchvorm kun je geen rondes ruilen: de twee partijen blijven bij elkaar.',
    'swap-needs-two-rounds': () => 'Kies twee verschillende rondes.',
    'swap-during-hand-edit': (f) => `Rond eerst de handmatige wijzigingen in ronde ${f.round} af, of verwerp ze.`,
    'swap-with-results': (f) =>
      `Ronde ${f.round} kun je niet ruilen: er staat al een uitslag, een uitgestelde partij of een speeldatum in.`,
    'swap-with-board-and-bye': (f) => `${f.name} heeft in ronde ${f.round} een bord én een bye. Trek eerst de bye in.`,
    'swap-with-player-missing': (f) =>
      `${f.name} staat in een opstelling die naar ronde ${f.round} zou gaan, maar kan in die ronde niet spelen.`,
    'schedule-has-results': (f) =>
      `Het schema kan niet worden gewist, want in ronde ${f.round} staat een uitslag of een uitgestelde partij.`,
    'no-open-games': (f) => `${f.name} heeft geen partij zonder uitslag.`,
    'no-open-game-in-round': (f) => `${f.name} heeft in ronde ${f.round} geen partij zonder uitslag.`,
    'forfeit-during-hand-edit': (f) =>
      `Ronde ${f.round} wordt met de hand gewijzigd. Rond dat af voordat je er een reglementaire uitslag invoert.`,
    'by-hand-needs-one-table': () =>
      'Een ronde met de hand maken kan alleen in een individueel rondtoernooi met één groep, zonder matchvorm.',
  },
  warnings: {
    'round-count-follows-schedule': (f) =>
      `Het schema telt ${counted(f.to, 'ronde', 'rondes')}, dus het aantal rondes gaat van ${f.from} naar ${f.to}.` +
      (f.to > f.from ? ' Geef de extra rondes een datum bij de instellingen.' : ''),
    'leavers-get-games': (f) =>
      `Ook wie niet meer meedoet komt in het schema: ${listOf('nl', f.names)}. ` +
      'Wil je dat niet, verwijder de speler dan eerst op de pagina Spelers.',
    'unpairs-the-schedule': (f) =>
      `Dit wist het hele schema: ${counted(f.count, 'ronde', 'rondes')}, met de byes. ` +
      `De startnummers blijven.${f.published ? ' Toeschouwers kunnen het al zien.' : ''}`,
    'second-meeting-in-cycle': (f) =>
      `${listOf('nl', f.names)} treffen elkaar ook in ronde ${f.round}, in dezelfde cyclus.`,
    'colour-three-times-running': (f) =>
      `${f.name} heeft ${f.rounds.length} keer achter elkaar ${f.colour === 'white' ? 'Wit' : 'Zwart'}: ` +
      `rondes ${listOf('nl', f.rounds)}.`,
    'differs-from-berger-table': (f) =>
      `In startnummers geeft de Bergertabel ${f.table}. Deze ronde heeft ${f.actual}.`,
    'cycle-cannot-be-completed': () =>
      'Met de andere rondes zoals ze nu zijn, kan in deze cyclus niet meer elk tweetal precies één keer spelen.',
    'cycle-is-undecided': () =>
      'Het is onbekend of in deze cyclus elk tweetal nog precies één keer kan spelen: ' +
      'het zoeken bereikte zijn grens zonder een oplossing te vinden of uit te sluiten.',
  },
  log: {
    'round-robin-round-opened': (f) =>
      `Begonnen om ronde ${f.round} met de hand in te delen.${f.reason && ` Reden: ${f.reason}`}`,
    'starting-numbers-set': (f) =>
      `Startnummers vastgesteld ${methods[f.method]}${f.seed === null ? '' : ` (startgetal ${f.seed})`}: ` +
      `${numberedNames(f.names)}.`,
    'schedule-paired': (f) =>
      `Ronde ${f.from === f.to ? f.to : `${f.from} tot en met ${f.to}`} ingedeeld volgens de Bergertabellen.`,
    'rounds-swapped': (f) => `Rondes ${f.round} en ${f.other} geruild.${f.reason && ` Reden: ${f.reason}`}`,
    'schedule-unpaired': (f) => `Het hele schema gewist: ${counted(f.count, 'ronde', 'rondes')}.`,
    'games-forfeited': (f) => `Reglementair verlies ingevoerd voor ${f.name} in ronde ${listOf('nl', f.rounds)}.`,
  },
}
