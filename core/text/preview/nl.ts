import { counted } from '../catalogue'
import { numberList } from '../facts'
import type { en } from './en'

const boards = (numbers: readonly number[]): string =>
  `${numbers.length === 1 ? 'bord' : 'borden'} ${numberList('nl', numbers)}`

export const nl: typeof en = {
  refusals: {
    'preview-needs-a-swiss': () =>
      'Alleen een individueel Zwitsers toernooi heeft een vooruitblik op de volgende ronde.',
    'preview-needs-a-round': () => 'Er is geen vooruitblik voordat ronde 1 is ingedeeld.',
    'too-many-open-games': (f) =>
      `Er zijn nog ${f.count} partijen bezig. De vooruitblik kan zodra het er ${f.limit} of minder zijn.`,
    'preview-outdated': () =>
      'Het toernooi is gewijzigd, dus de vooruitblik wordt opnieuw berekend. Bekijk hem nog eens.',
    'preview-not-ready': () => 'Nog niet elke combinatie van uitslagen is berekend. Wacht op de vooruitblik.',
    'not-in-the-preview': (f) => `Die speler wordt in ronde ${f.round} niet ingedeeld.`,
    'no-fixed-boards': (f) => `Nog geen bord van ronde ${f.round} staat vast, dus er valt niets aan te kondigen.`,
    'nothing-announced': (f) => `Van ronde ${f.round} zijn geen borden aangekondigd.`,
    'announcement-needs-public-round': (f) =>
      `Publiceer eerst ronde ${f.round}. Tot dan kunnen de openbare pagina’s niet tonen wat erna komt.`,
  },
  warnings: {
    'announced-boards-go': (f) =>
      `Wat voor ${boards(f.boards)} is aangekondigd staat niet meer vast en wordt ingetrokken. Haal die naambordjes weg.`,
    'renumbering-after-announcing': (f) =>
      `Er zijn borden van ronde ${f.round} aangekondigd met de huidige startnummers. Door hernummeren kunnen ze veranderen.`,
    'announcement-hints-at-results': (f) =>
      `De uitslagen van ronde ${f.round} zijn niet gepubliceerd. De aangekondigde borden verraden er een aantal.`,
  },
  log: {
    'boards-announced': (f) =>
      `${counted(f.count, 'vast bord', 'vaste borden')} van ronde ${f.round} aangekondigd.` +
      (f.added.length > 0 ? ` Nieuw: ${boards(f.added)}.` : '') +
      (f.dropped.length > 0 ? ` Ingetrokken: ${boards(f.dropped)}.` : ''),
    'announcement-checked': (f) =>
      `De aangekondigde borden van ronde ${f.round} opnieuw gecontroleerd. ` +
      (f.uncertain.length > 0 ? `Nu onzeker: ${boards(f.uncertain)}.` : 'Ze staan alle nog vast.'),
    'announcement-compared': (f) =>
      f.broken.length > 0
        ? `Ronde ${f.round} wijkt af van wat voor ${boards(f.broken)} is aangekondigd.`
        : `Elk aangekondigd bord van ronde ${f.round} klopt (${f.count}).`,
    'announcement-withdrawn': (f) =>
      `${counted(f.count, 'aangekondigd bord', 'aangekondigde borden')} van ronde ${f.round} ingetrokken.`,
    'announcement-published': (f) =>
      f.published
        ? `De aangekondigde borden van ronde ${f.round} als voorlopig op de openbare pagina’s gezet.`
        : `De aangekondigde borden van ronde ${f.round} van de openbare pagina’s gehaald.`,
  },
}
