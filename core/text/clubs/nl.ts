import type { Status } from '../../facts/status'
import type { en } from './en'

const statuses: Record<Status, string> = {
  active: 'Toernooi weer opengesteld voor wijzigingen.',
  archived: 'Toernooi gearchiveerd.',
  binned: 'Toernooi naar de prullenbak verplaatst.',
}

export const nl: typeof en = {
  refusals: {
    archived: () => 'Dit toernooi is gearchiveerd en kan dus niet worden gewijzigd. Heropen het eerst.',
    'not-in-bin': () => 'Alleen een toernooi in de prullenbak kan definitief worden verwijderd.',
    'last-owner': () => 'Dan blijft er geen eigenaar over. Maak eerst iemand anders eigenaar.',
    'sole-owner-of-club': (f) =>
      `Je bent de enige eigenaar van ${f.club}. Maak iemand anders eigenaar of verwijder eerst de club.`,
    'club-has-tournaments': () =>
      'De club heeft nog toernooien, misschien in het archief of de prullenbak. Verplaats of verwijder die eerst.',
    'club-list-full': (f) => `Een clublijst bevat hoogstens ${f.limit} spelers. Er is niemand toegevoegd.`,
    'invitation-ended': () => 'Deze uitnodiging is gebruikt, verlopen of ingetrokken. Vraag om een nieuwe.',
    'too-many-invitations': (f) => `Er staan al ${f.limit} uitnodigingen open. Trek er eerst een paar in.`,
    'wrong-password': () => 'Dat is niet je wachtwoord.',
    'address-taken': () => 'Dat adres hoort al bij een ander account.',
    'address-link-ended': () =>
      'Deze link is verlopen of hoort bij een ander account. Ook door een nieuw wachtwoord of adres vervalt een link.',
    'event-name-needed': () =>
      'Het adres van dit account is nooit bevestigd. Noem een toernooi of club ervan, om te laten zien dat het van jou is.',
    'wrong-event-name': () => 'Dit account heeft geen toernooi of club met die naam. Typ de hele naam.',
    'too-many-event-names': (f) =>
      `Je kunt ${f.limit} keer per dag een naam proberen. Vraag morgen een nieuwe link aan.`,
    'too-many-attempts': () => 'Dat was te vaak achter elkaar. Wacht een minuut en probeer het opnieuw.',
  },
  warnings: {},
  log: {
    'status-changed': (f) => statuses[f.status],
    'moved-to-club': (f) => `Toernooi verplaatst naar de club ${f.club}.`,
    'moved-out-of-club': () => 'Toernooi uit zijn club gehaald.',
    'settings-copied': (f) => `Instellingen van “${f.from}” gekopieerd.`,
  },
}
