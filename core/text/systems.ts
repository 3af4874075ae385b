import type { Language } from '../../locales/languages'
import type { PairingSystemName } from '../model'

export const SYSTEM_NAMES: Record<Language, Record<PairingSystemName, string>> = {
  en: {
    swiss: 'Swiss',
    'round-robin': 'Round robin',
    keizer: 'Keizer',
    'team-swiss': 'Team Swiss',
    'team-round-robin': 'Team round robin',
  },
  nl: {
    swiss: 'Zwitsers',
    'round-robin': 'Rondtoernooi',
    keizer: 'Keizer',
    'team-swiss': 'Zwitsers voor teams',
    'team-round-robin': 'Rondtoernooi voor teams',
  },
  az: {
    swiss: 'İsveçrə sistemi',
    'round-robin': 'Dairəvi sistem',
    keizer: 'Keizer',
    'team-swiss': 'Komanda İsveçrə sistemi',
    'team-round-robin': 'Komanda dairəvi sistemi',
  },
}
