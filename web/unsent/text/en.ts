import { counted } from '../../../core/text/catalogue'
import type { CommandInput } from '../../../core/tournament/commands'
import type { PlayerStatus } from '../../../core/tournament/model'

/** A result needs no name, and a change of status is named after the status. */
type NamedCommand = Exclude<CommandInput['type'], 'set-result' | 'set-status' | 'set-team-status'>

const statuses: Record<PlayerStatus, string> = {
  active: 'Bring back',
  away: 'Mark as away',
  withdrawn: 'Withdraw',
  expelled: 'Expel',
}

const commands: Record<NamedCommand, string> = {
  'add-players': 'Add',
  'add-teams': 'Add',
  'cancel-postponement': 'End the postponement',
  'correct-for-rating': 'Correct for rating',
  'declare-reporting': 'Report from this copy',
  'discard-hand-edit': 'Discard hand edits',
  'draw-start-position': 'Draw the Chess960 position',
  'edit-matches': 'Change the matches by hand',
  'edit-player': 'Edit',
  'edit-round': 'Change the boards by hand',
  'edit-team': 'Edit',
  'exchange-numbers': 'Exchange pairing numbers',
  'finish-hand-edit': 'Finish hand edits',
  'forfeit-games': 'Forfeit the remaining games',
  'forfeit-match': 'Forfeit a match',
  'forfeit-matches': 'Forfeit the remaining matches',
  'leave-fide-mode': 'Leave FIDE mode',
  'number-teams': 'Number the teams',
  'open-round-by-hand': 'Pair by hand',
  'open-round-robin-round': 'Pair by hand',
  'pair-again': 'Pair again',
  'pair-round': 'Pair',
  'postpone-game': 'Postpone',
  'publish-announcement': 'Show or hide the announced boards',
  'publish-round': 'Change what spectators see',
  'remove-category': 'Remove a category',
  'remove-player': 'Remove',
  'remove-restriction': 'Remove a pairing restriction',
  'remove-team': 'Remove',
  renumber: 'Renumber by rating',
  'replace-leaver': 'Take out of the coming line-ups',
  'save-category': 'Save a category',
  'save-restriction': 'Save a pairing restriction',
  'send-late-games': 'Send late games for rating',
  'send-report': 'Send for rating',
  'set-absence': 'Bye or absence',
  'set-line-up': 'Line-up',
  'set-logo': 'Change the logo',
  'set-match-score': 'Match score',
  'set-presence': 'Who is here',
  'set-publishing': 'Change the publishing',
  'set-results': 'Import results',
  'set-starting-numbers': 'Set the starting numbers',
  'set-team-absence': 'Bye or absence',
  'swap-rounds': 'Swap rounds',
  'unpair-round': 'Unpair',
  'unpair-schedule': 'Unpair the whole schedule',
  'update-settings': 'Change the settings',
  'withdraw-announcement': 'Withdraw the announced boards',
  'write-off-game': 'Write off as not played',
}

export const en = {
  commands,
  statuses,
  rounds: (rounds: string) => `Round ${rounds}`,
  board: (board: number) => `board ${board}`,
  match: (match: number) => `match ${match}`,
  cleared: 'no result',
  outOfDate: {
    offline: 'There is no connection, so this page may be out of date.',
    'server-error': 'The server is failing, so this page may be out of date.',
  },
  causes: { offline: 'There is no connection.', 'server-error': 'The server cannot save at the moment.' },
  waiting: (count: number) => `${counted(count, 'change', 'changes')} will be sent later.`,
  keptHere: 'What waits is kept in this browser, but others do not see it yet.',
  onlyInPage: 'Keep this page open: the browser has no room to store what waits.',
  showWaiting: 'What is waiting',
  keepsFailing: (change: string) => `This one keeps failing: ${change}. Set it aside to let the others through.`,
  setAside: 'Set aside',
  notSaved: (count: number) => (count === 1 ? 'A change is not saved' : `${count} changes are not saved`),
  reasons: {
    'set-aside': 'It was set aside.',
    'too-old': 'It has waited for many hours, so check that it still holds.',
  },
  sendAgain: 'Send again',
  checkAndSend: 'Check and send…',
  discard: 'Discard',
  discardTitle: 'Discard this change?',
  savedResults: (count: number) =>
    `Saved ${counted(count, 'result', 'results')} that had been waiting in this browser.`,
  savedChanges: (count: number) =>
    `Saved ${counted(count, 'change', 'changes')} that had been waiting in this browser.`,
  pairsWithout: (count: number) =>
    `${counted(count, 'change is', 'changes are')} not saved and will not count in this pairing:`,
  noAnswer: 'The server does not answer. This page keeps trying, and changes that wait in this browser are kept.',
}
