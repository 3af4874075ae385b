import { counted } from '../catalogue'
import type { en } from './en'

const ROLES = { steward: 'zaalhulp', deputy: 'hulparbiter' }

const ENDS = {
  expired: 'Deze code is verlopen. Vraag de arbiter om een nieuwe.',
  revoked: 'Deze code is ingetrokken, of de maker mag geen codes meer geven. Vraag de arbiter om een nieuwe.',
  archived: 'Dit toernooi is gearchiveerd. De code werkt weer als de arbiter het op tijd heropent.',
  binned: 'Dit toernooi is verwijderd. De code werkt weer als de eigenaar het op tijd terugzet.',
}

export const nl: typeof en = {
  refusals: {
    'no-such-pass': () => 'Deze code is niet bekend. Controleer hem, of vraag de arbiter om een nieuwe.',
    'pass-ended': (f) => (f.cause ? ENDS[f.cause] : 'Deze code werkt niet meer.'),
    'phone-too-fast': () => 'Er kwamen te veel verzoeken van hier. Wacht een minuut.',
    'too-many-passes': (f) =>
      `Er kunnen hoogstens ${f.limit} telefooncodes tegelijk geldig zijn. Trek er eerst een in.`,
    'board-not-covered': (f) => `Bord ${f.board} hoort niet bij de borden van deze code.`,
    'round-not-for-phone': (f) => `Met deze code kun je geen uitslagen van ronde ${f.round} invoeren.`,
    'only-blank-boards': (f) =>
      `Een zaalhulp vult alleen lege borden in. Vraag de arbiter bord ${f.board} te wijzigen.`,
    'board-being-edited': (f) =>
      `De arbiter past bord ${f.board} aan. Die uitslag wacht tot dat klaar is; ga gerust door met andere borden.`,
    'only-the-arbiter': (f) => `Deze uitslag van bord ${f.board} kan alleen de arbiter bevestigen.`,
    'entry-already-checked': () => 'Deze uitslag van een telefoon is al bevestigd of afgewezen.',
  },
  warnings: {},
  log: {
    'pass-issued': (f) => `Telefooncode gegeven aan ${f.holder} (${ROLES[f.role]}).`,
    'pass-revoked': (f) => `Telefooncode van ${f.holder} ingetrokken.`,
    'entries-confirmed': (f) => `${counted(f.count, 'uitslag', 'uitslagen')} van telefoons bevestigd.`,
    'entry-rejected': (f) => `Ronde ${f.round}, bord ${f.board}: uitslag van een telefoon afgewezen.`,
  },
}
