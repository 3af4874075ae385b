import type { en } from './en'

export const nl: typeof en = {
  headline: 'De volgende ronde staat klaar als de laatste partij uit is.',
  pitch: 'Leid een schaaktoernooi van de eerste inschrijving tot de eindstand, op de clubavond of bij een open.',
  points: {
    pairing: {
      title: 'Indelen volgens het boekje',
      text: 'Zwitserse indelingen en tiebreaks volgen de FIDE-regels van 2026. Eén toets voert een uitslag in.',
    },
    phones: {
      title: 'Op elke telefoon in de zaal',
      text: 'Spelers scannen een QR-code en zien hun bord, kleur en tegenstander. Een account is niet nodig.',
    },
    safety: {
      title: 'Ruimte voor vergissingen',
      text: 'Elke wijziging wordt vastgelegd, en vóór elke riskante stap komt er een herstelpunt.',
    },
  },
  signUpTitle: 'Begin met organiseren',
  signInTitle: 'Welkom terug',
  name: 'Je naam',
  email: 'E-mail',
  password: 'Wachtwoord',
  passwordHint: (length) => `Minstens ${length} tekens.`,
  signUp: 'Account maken',
  signIn: 'Inloggen',
  toSignIn: 'Ik heb al een account',
  toSignUp: 'Ik ben hier nieuw',
  unreachable: 'De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.',
  failed: 'Dat is niet gelukt. Probeer het opnieuw.',
  sessionEnded: 'Je sessie is beëindigd, dus er is niets gewijzigd. Log opnieuw in.',
  errors: {
    INVALID_EMAIL_OR_PASSWORD: 'Dit e-mailadres en wachtwoord horen niet bij een account.',
    USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: 'Dit e-mailadres heeft al een account. Log daarmee in.',
    INVALID_PASSWORD: 'Dat is niet je wachtwoord.',
    INVALID_TOKEN: 'Deze link is al gebruikt of verlopen.',
    INVALID_EMAIL: 'Dat is geen e-mailadres.',
    PASSWORD_TOO_SHORT: 'Dat wachtwoord is te kort.',
    PASSWORD_TOO_LONG: 'Dat wachtwoord is te lang.',
  },
  invited: 'Je hebt een uitnodiging. Maak een account of log in om die te lezen.',
  forgot: 'Ik ben mijn wachtwoord vergeten',
  resetTitle: 'Kies een nieuw wachtwoord',
  askHelp: 'Geef het adres van je account, dan krijg je een link die een uur werkt.',
  sendLink: 'Link versturen',
  resetDelivery: {
    sent: (email) => `Als ${email} een account heeft, is de link onderweg.`,
    printed: (email) =>
      `Deze server verstuurt geen e-mail. Als ${email} een account heeft, staat de link in het venster waarin Roundcall is gestart.`,
    'no-mail': () =>
      'Deze site kan geen e-mail versturen, dus er komt geen link. Vraag de beheerder om e-mail in te stellen.',
    unconfirmed: (email) =>
      `Er is geen link verstuurd: ${email} is niet bevestigd en het account is nog ergens ingelogd. ` +
      'Bevestig daar het adres of log daar uit, of vraag het opnieuw als het account een week niet is gebruikt.',
    'daily-limit': () =>
      'Vandaag kunnen er geen links meer worden verstuurd. De laatste werkt een uur; vraag het anders morgen opnieuw.',
    failed: () =>
      'De e-mail kon niet worden verstuurd. Probeer het later opnieuw of meld het de beheerder van deze site.',
  },
  newPassword: 'Nieuw wachtwoord',
  setPassword: 'Wachtwoord instellen',
  passwordReset: 'Je wachtwoord is gewijzigd. Log in met het nieuwe.',
  askAgain: 'Nieuwe link aanvragen',
  backToSignIn: 'Terug naar inloggen',
  nameHint: 'Zo sta je in de geschiedenis van een toernooi.',
  nameSaved: 'Je naam is opgeslagen.',
  confirmAddress: (email) => `Bevestig ${email}.`,
  openTheLink: 'Open de link die daarheen is gestuurd.',
  linkNeeded: 'Dat gaat met een link per e-mail.',
  sendAgain: 'Opnieuw sturen',
  correctAddress: 'Adres verbeteren',
  linkSentTo: (email) => `De link is onderweg naar ${email}.`,
  linkNotSent: 'De link kon niet worden verstuurd. Controleer het adres of probeer het later opnieuw.',
  noMoreLinksToday: 'Vandaag kunnen er geen links meer worden verstuurd. Probeer het morgen opnieuw.',
  confirmed: 'Bevestigd',
  unconfirmed: 'Niet bevestigd',
  unconfirmedHelp:
    'Tot het is bevestigd, worden je uitnodigingen niet gemaild en kun je een vergeten wachtwoord niet vervangen ' +
    'zolang je ergens bent ingelogd.',
  awaitedHelp: (email) => `Het wordt ${email} zodra dat is bevestigd.`,
  keepAddress: 'Dit adres houden',
  changeAddress: 'Adres wijzigen',
  changeAtOnce: 'Je logt voortaan in met het nieuwe adres.',
  changeAfterLink: 'Het huidige adres blijft tot je de link opent die naar het nieuwe wordt gestuurd.',
  addressIs: (email) => `Je adres is ${email}.`,
  confirmTitle: 'Je adres bevestigen',
  signInToConfirm: 'Log in om je adres te bevestigen. Wijzig je het, log dan in met het oude.',
  currentPassword: 'Huidig wachtwoord',
  changePassword: 'Wachtwoord wijzigen',
  passwordChanged: 'Je wachtwoord is gewijzigd en je andere browsers zijn uitgelogd.',
  yourData: 'Je gegevens',
  exportHelp: 'Eén JSON-bestand met je account, je clubs en een back-up van elk toernooi waarvan je eigenaar bent.',
  export: 'Downloaden',
  deleteAccount: 'Je account verwijderen',
  deleteHelp:
    'Toernooien waarvan alleen jij eigenaar bent, verdwijnen voorgoed. Die van een club of met nog een eigenaar ' +
    'blijven, met je naam in hun geschiedenis. De telefooncodes en uitnodigingen die je hebt gemaakt, vervallen.',
  deleteAction: 'Definitief verwijderen',
}
