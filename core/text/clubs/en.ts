import type { Status } from '../../facts/status'

const statuses: Record<Status, string> = {
  active: 'Opened the tournament for changes again.',
  archived: 'Archived the tournament.',
  binned: 'Moved the tournament to the bin.',
}

export const en = {
  refusals: {
    archived: () => 'This tournament is archived, so it cannot change. Reopen it first.',
    'not-in-bin': () => 'Only a tournament in the bin can be deleted for good.',
    'last-owner': () => 'That would leave no owner. Make someone else an owner first.',
    'sole-owner-of-club': (f: { club: string }) =>
      `You are the only owner of ${f.club}. Make someone else an owner, or delete the club first.`,
    'club-has-tournaments': () =>
      'The club still has tournaments, perhaps in the archive or the bin. Move them out or delete them for good first.',
    'club-list-full': (f: { limit: number }) => `A club’s list holds at most ${f.limit} players. Nobody was added.`,
    'invitation-ended': () => 'This invitation has been used, has expired or was withdrawn. Ask for a new one.',
    'too-many-invitations': (f: { limit: number }) => `${f.limit} invitations are open already. Withdraw some first.`,
    'wrong-password': () => 'That is not your password.',
    'address-taken': () => 'Another account has that address.',
    'address-link-ended': () =>
      'This link has expired or belongs to another account. A new password or address also ends a link.',
    'event-name-needed': () =>
      'The address of this account was never confirmed. To show that the account is yours, name one of its tournaments or clubs.',
    'wrong-event-name': () => 'This account has no tournament or club of that name. Type the whole name.',
    'too-many-event-names': (f: { limit: number }) =>
      `A name can be tried ${f.limit} times a day. Ask for a new link tomorrow.`,
    'too-many-attempts': () => 'That was too often in a row. Wait a minute, then try again.',
  },
  warnings: {},
  log: {
    'status-changed': (f: { status: Status }) => statuses[f.status],
    'moved-to-club': (f: { club: string }) => `Moved the tournament to the club ${f.club}.`,
    'moved-out-of-club': () => 'Took the tournament out of its club.',
    'settings-copied': (f: { from: string }) => `Copied the settings of “${f.from}”.`,
  },
}
