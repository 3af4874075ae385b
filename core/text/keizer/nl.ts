import type { en } from './en'

const presences = {
  here: 'aanwezig',
  excused: 'afwezig met bericht',
  'club-duty': 'afwezig voor de club',
  zero: 'afwezig zonder bericht',
}

export const nl: typeof en = {
  refusals: {
    'not-a-ladder': () => 'Dat kan alleen in een Keizercompetitie.',
    'presence-after-pairing': (f) =>
      `Ronde ${f.round} is al ingedeeld. Wijzig de indeling met de hand of wis haar om te veranderen wie er speelt.`,
    'presence-after-season': (f) => `Er is geen ronde ${f.round}: het seizoen eindigt met ronde ${f.roundCount}.`,
    'left-the-ladder': (f) => `${f.name} is teruggetrokken of uitgesloten. Draai dat eerst terug op de pagina Spelers.`,
  },
  warnings: {},
  log: {
    'presence-set': (f) => `${f.name ?? `${f.count} spelers`} in ronde ${f.round} op ${presences[f.presence]} gezet.`,
  },
}
