import type { en } from './en'

export const nl: typeof en = {
  here: {
    title: 'Wie is er?',
    count: (here, members) => `${here} van de ${members} aanwezig`,
    odd: 'één krijgt de bye',
    search: 'Speler zoeken of toevoegen',
    everyone: 'Iedereen aanvinken',
    nobody: 'Iedereen uitvinken',
    untickedAs: 'Uitvinken betekent',
    reasonOf: (name) => `Waarom ${name} afwezig is`,
    reasons: { excused: 'Met bericht', 'club-duty': 'Voor de club', zero: 'Zonder bericht' },
    add: (name) => `${name} aan de competitie toevoegen`,
    added: (name) => `${name} doet mee. De rating vul je in op de pagina Spelers.`,
    empty: 'Er doet nog niemand mee. Typ hierboven een naam om de eerste speler toe te voegen.',
    allTicked: 'Iedereen is aangevinkt.',
    allUnticked: 'Iedereen is uitgevinkt. Vink spelers aan als ze binnenkomen.',
  },
  settings: {
    intro: 'Een wijziging herwaardeert alle rondes tot nu toe. Ingedeelde rondes houden hun borden.',
    topValue: 'Waarde van de eerste plaats',
    topValueHint: (now) => `Nu ${now}. Leeg voor twee keer het aantal spelers; altijd meer dan dat aantal.`,
    addOwnValue: 'De eigen waarde bij het totaal optellen',
    shares: 'Delen van de eigen waarde',
    share: { bye: 'Bye', excused: 'Afwezig met bericht', clubDuty: 'Voor de club', forfeitWin: 'Reglementaire winst' },
    shareError: 'Typ een deel van 0 tot 1, zoals 2/3, 0,7 of 35%.',
    maxPaidAbsences: 'Afwezigheden die scoren',
    maxPaidAbsencesHint: 'Per speler. Leeg voor onbeperkt. Afwezig voor de club scoort altijd.',
    rematchGap: 'Rondes tussen twee ontmoetingen',
    rematchGapHint: 'Minstens zoveel. Leeg om alleen te herhalen als het niet anders kan.',
  },
}
