import { counted } from '../../core/text/catalogue'
import { SYSTEM_NAMES } from '../../core/text/systems'

const en = {
  skip: 'Skip to the content',
  language: 'Language',
  account: 'Account',
  yourAccount: 'Your account',
  signOut: 'Sign out',
  tournaments: 'Your tournaments',
  sections: 'Tournament',
  archived: 'This tournament is archived, so nothing in it can change.',
  reopen: 'Reopen',
  notFound: 'This page cannot be shown',
  notFoundHelp: 'There is nothing at this address.',
  crashed: 'This page stopped working',
  crashedHelp: 'All that was saved is safe. Load the page again to carry on.',
  systems: SYSTEM_NAMES.en,
  players: (count: number) => counted(count, 'player', 'players'),
  teams: (count: number) => counted(count, 'team', 'teams'),
  progress: (paired: number, rounds: number) =>
    paired === 0 ? counted(rounds, 'round', 'rounds') : `${paired} of ${rounds} rounds paired`,
  connection: { connecting: 'Connecting', live: 'Live', offline: 'Offline', 'server-error': 'Server trouble' },
  leftFideMode: (round: number, cause: string) => `Outside FIDE mode since round ${round}, because ${cause}.`,
}

const nl: typeof en = {
  skip: 'Naar de inhoud',
  language: 'Taal',
  account: 'Account',
  yourAccount: 'Je account',
  signOut: 'Uitloggen',
  tournaments: 'Je toernooien',
  sections: 'Toernooi',
  archived: 'Dit toernooi is gearchiveerd, dus er kan niets meer in veranderen.',
  reopen: 'Heropenen',
  notFound: 'Deze pagina kan niet worden getoond',
  notFoundHelp: 'Op dit adres staat niets.',
  crashed: 'Deze pagina werkt niet meer',
  crashedHelp: 'Alles wat is opgeslagen, is veilig. Laad de pagina opnieuw om verder te gaan.',
  systems: SYSTEM_NAMES.nl,
  players: (count) => counted(count, 'speler', 'spelers'),
  teams: (count) => counted(count, 'team', 'teams'),
  progress: (paired, rounds) =>
    paired === 0 ? counted(rounds, 'ronde', 'rondes') : `${paired} van ${rounds} rondes ingedeeld`,
  connection: { connecting: 'Verbinden', live: 'Live', offline: 'Offline', 'server-error': 'Serverstoring' },
  leftFideMode: (round, cause) => `Buiten de FIDE-modus sinds ronde ${round}, omdat ${cause}.`,
}

const az: typeof en = {
  skip: 'Məzmuna keç',
  language: 'Dil',
  account: 'Hesab',
  yourAccount: 'Hesabınız',
  signOut: 'Çıxış',
  tournaments: 'Turnirləriniz',
  sections: 'Turnir',
  archived: 'Bu turnir arxivdədir, onda heç nə dəyişə bilməz.',
  reopen: 'Yenidən aç',
  notFound: 'Bu səhifəni göstərmək mümkün deyil',
  notFoundHelp: 'Bu ünvanda heç nə yoxdur.',
  crashed: 'Səhifə işləmir',
  crashedHelp: 'Yadda saxlanan hər şey yerindədir. Davam etmək üçün səhifəni yeniləyin.',
  systems: SYSTEM_NAMES.az,
  players: (count) => `${count} oyunçu`,
  teams: (count) => `${count} komanda`,
  progress: (paired, rounds) => (paired === 0 ? `${rounds} tur` : `${paired} / ${rounds} tur püşklənib`),
  connection: { connecting: 'Qoşulur', live: 'Canlı', offline: 'Oflayn', 'server-error': 'Server xətası' },
  leftFideMode: (round, cause) => `Tur ${round} etibarilə FIDE rejimindən kənardır, çünki ${cause}.`,
}

export const appText = { en, nl, az }
