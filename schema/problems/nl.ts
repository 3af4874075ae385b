import type { en } from './en'
import { describeFaults } from './fault-text'

export const nl: typeof en = {
  'signed-out': () => 'Je bent niet ingelogd. Log in en probeer het opnieuw.',
  'not-found': () => 'Dit bestaat niet, of je hebt er geen toegang toe.',
  'invalid-request': (f) => `Dat is ongeldig: ${f.faults ? describeFaults(f.faults, 'nl') : f.detail}`,
  'too-large': (f) => `Dat is te groot. De grens is ${f.megabytes} MB.`,
  'wrong-origin': () => 'Het verzoek kwam van een andere site en is daarom geweigerd.',
  'https-required': () =>
    'Deze site neemt wijzigingen en liveverbindingen alleen via HTTPS aan. Gebruik het adres met https:// in plaats van http://.',
  'key-reused': () => 'Deze Idempotency-Key is al voor een ander verzoek gebruikt.',
  'pairing-in-progress': (f) => `Ronde ${f.round} wordt nu ingedeeld. Wacht tot dat klaar is.`,
  'pairing-outdated': (f) =>
    `Het toernooi is gewijzigd tijdens het indelen van ronde ${f.round}, dus er is niets bewaard. Deel opnieuw in.`,
  'no-such-question': (f) =>
    `De indeling van ronde ${f.round} roept die vraag niet op. Misschien is er opnieuw ingedeeld.`,
  'explanation-outdated': (f) => `Ronde ${f.round} veranderde terwijl het antwoord werd berekend. Vraag het opnieuw.`,
  'job-failed': () => 'De berekening is meermaals mislukt en gestaakt. Er is niets gewijzigd. Probeer het opnieuw.',
  'too-many-jobs': () => 'Er wachten al veel berekeningen. Probeer het opnieuw als er een paar klaar zijn.',
  'job-cancelled': () => 'De berekening is afgebroken. Er is niets gewijzigd.',
  'not-configured': () => 'De server heeft geen BETTER_AUTH_SECRET van minstens 32 tekens en werkt niet zonder.',
  'storage-full': (f) =>
    f.medium === 'disk'
      ? 'De schijf van de server is vol, dus er kan niets worden bewaard tot er op die computer ruimte is vrijgemaakt.'
      : 'De database van de site is vol, dus er kan niets worden bewaard tot de beheerder ruimte vrijmaakt.',
  'server-error': () => 'Er ging iets mis op de server. Probeer het opnieuw.',
  'set-aside': () => 'Deze wijziging is opzijgezet en dus niet bewaard. Ze blijft bovenaan de pagina staan.',
  offline: () => 'De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.',
}
