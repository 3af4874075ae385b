import type { en } from './en'

const exitCauses: typeof en.exitCauses = {
  chosen: 'de arbiter daarvoor koos',
  keizer: 'Keizer geen FIDE-systeem is',
  'pairing-by-category': 'categorieën apart worden ingedeeld',
  'match-format': 'een Zwitsers toernooi in matches van twee partijen wordt gespeeld',
  'postponed-value': 'een uitgestelde partij niet als remise telt',
  'not-played': 'een uitgestelde partij als niet gespeeld wordt afgeboekt',
  scoring: 'een remise of bye meer waard is dan winst',
  'restriction-changed': 'een indelingsbeperking na ronde 1 verandert',
  wish: 'een indelingswens een bord verandert',
  'bye-preference': 'een byevoorkeur een bord verandert',
  'extra-points': 'extra punten een bord veranderen',
}

export const nl: typeof en = {
  exitCauses,
  refusals: {
    forbidden: () => 'Je rol in dit toernooi staat dat niet toe.',
    'no-such-round': (f) => `Ronde ${f.round} is nog niet ingedeeld.`,
    'no-such-board': (f) => `Ronde ${f.round} heeft geen bord ${f.board}.`,
    'no-such-player': () => 'Die speler staat niet in het toernooi. Misschien is die zojuist verwijderd.',
    stale: () => 'Iemand heeft dit intussen gewijzigd. Bekijk het opnieuw en herhaal dan je wijziging.',
  },
  warnings: {
    'leaves-fide-mode': (f) => `Hiermee eindigt de FIDE-modus, omdat ${exitCauses[f.cause]}.`,
    'leaving-is-permanent': () => 'De FIDE-modus kan niet meer aan, ook niet via een herstelpunt.',
  },
  log: {
    created: (f) => `Toernooi ‘${f.name}’ aangemaakt.`,
    'restore-point-taken': (f) => `Herstelpunt gemaakt${f.name ? `: ${f.name}` : ''}.`,
    'fide-mode-left': (f) => `FIDE-modus verlaten in ronde ${f.round}, omdat ${exitCauses[f.cause]}.`,
  },
}
