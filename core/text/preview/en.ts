import { counted } from '../catalogue'
import { numberList } from '../facts'

type Numbers = readonly number[]

const boards = (numbers: Numbers): string => `${numbers.length === 1 ? 'board' : 'boards'} ${numberList('en', numbers)}`

export const en = {
  refusals: {
    'preview-needs-a-swiss': () => 'Only an individual Swiss has a preview of the next round.',
    'preview-needs-a-round': () => 'There is nothing to preview before round 1 has been paired.',
    'too-many-open-games': (f: { count: number; limit: number }) =>
      `${f.count} games are still open. The next round can be previewed once there are ${f.limit} or fewer.`,
    'preview-outdated': () => 'The tournament changed, so the preview is being worked out again. Look at it once more.',
    'preview-not-ready': () => 'Not every combination of results has been worked out yet. Wait for the preview.',
    'not-in-the-preview': (f: { round: number }) => `That player will not be paired in round ${f.round}.`,
    'no-fixed-boards': (f: { round: number }) => `No board of round ${f.round} is fixed yet, so none can be announced.`,
    'nothing-announced': (f: { round: number }) => `No boards of round ${f.round} have been announced.`,
    'announcement-needs-public-round': (f: { round: number }) =>
      `Publish round ${f.round} first. Until then the public pages cannot show what follows it.`,
  },
  warnings: {
    'announced-boards-go': (f: { boards: Numbers }) =>
      `What was announced for ${boards(f.boards)} is no longer fixed, and is withdrawn. Take those name cards back.`,
    'renumbering-after-announcing': (f: { round: number }) =>
      `Boards of round ${f.round} were announced with the present pairing numbers. Renumbering may change them.`,
    'announcement-hints-at-results': (f: { round: number }) =>
      `The results of round ${f.round} are not published. The announced boards give some of them away.`,
  },
  log: {
    'boards-announced': (f: { round: number; count: number; added: Numbers; dropped: Numbers }) =>
      `Announced ${counted(f.count, 'fixed board', 'fixed boards')} of round ${f.round}.` +
      (f.added.length > 0 ? ` New: ${boards(f.added)}.` : '') +
      (f.dropped.length > 0 ? ` Withdrawn: ${boards(f.dropped)}.` : ''),
    'announcement-checked': (f: { round: number; uncertain: Numbers }) =>
      `Checked the announced boards of round ${f.round} again. ` +
      (f.uncertain.length > 0 ? `Now uncertain: ${boards(f.uncertain)}.` : 'All are still fixed.'),
    'announcement-compared': (f: { round: number; count: number; broken: Numbers }) =>
      f.broken.length > 0
        ? `Round ${f.round} differs from what was announced for ${boards(f.broken)}.`
        : `Every announced board of round ${f.round} held (${f.count}).`,
    'announcement-withdrawn': (f: { round: number; count: number }) =>
      `Withdrew ${counted(f.count, 'announced board', 'announced boards')} of round ${f.round}.`,
    'announcement-published': (f: { round: number; published: boolean }) =>
      f.published
        ? `Put the announced boards of round ${f.round} on the public pages, as provisional.`
        : `Took the announced boards of round ${f.round} off the public pages.`,
  },
}
