/** Who may do what, written down apart from the code. A route that is missing here fails the access test. */

const ofTournament = (routes: string[]) => routes.map((route) => route.replace('…', '/tournaments/{id}'))

/** By the least role. `account` is anyone who is signed in. */
export const ROUTES = {
  account: [
    'GET /tournaments',
    'POST /tournaments',
    'POST /tournaments/sample',
    'POST /tournaments/import',
    'GET /clubs',
    'POST /clubs',
    'GET /festivals',
    'POST /festivals',
    'POST /festivals/import',
    'GET /invitations/{token}',
    'POST /invitations/{token}/accept',
    'GET /account/export',
    'POST /account/delete',
    'GET /account/address',
    'PUT /account/address',
    'POST /account/address/link',
    'DELETE /account/address/link',
    'POST /account/address/confirm',
    'GET /hall',
  ],
  arbiter: ofTournament([
    'GET …',
    'GET …/changes',
    'GET …/socket',
    'GET …/jobs/{job}',
    'GET …/members',
    'GET …/answers',
    'POST …/answers',
    'POST …/answers/refresh',
    'GET …/export/{format}',
    'GET …/receipts/{number}/file',
    'GET …/phone-entries',
    'GET …/preview',
    'GET …/preview/players/{item}',
    'POST …/preview',
    'POST …/commands',
    'POST …/sync',
    'POST …/phone-entries/confirm',
    'POST …/phone-entries/{item}/reject',
    'GET /clubs/{id}/members',
    'GET /festivals/{id}',
    'GET /festivals/{id}/members',
    'GET /festivals/{id}/export/backup',
  ]),
  editor: ofTournament([
    'GET …/log',
    'GET …/restore-points',
    'GET …/restore-points/{number}',
    'POST …/restore-points',
    'POST …/restore-points/{number}/restore',
    'DELETE …/restore-points/{number}',
    'DELETE …/jobs/{job}',
    'GET …/phone-passes',
    'POST …/phone-passes',
    'DELETE …/phone-passes/{item}',
    'PUT …/status',
    'POST …/copy',
    'POST …/announcement',
    'GET …/festival-phone-passes',
    'GET /festivals/{id}/phone-passes',
    'POST /festivals/{id}/phone-passes',
    'DELETE /festivals/{id}/phone-passes/{item}',
    'PATCH /festivals/{id}',
    'POST /festivals/{id}/sections',
    'POST /festivals/{id}/moves',
    'DELETE /festivals/{id}/sections/{item}',
    'PUT /clubs/{id}',
    'GET /clubs/{id}/players',
    'POST /clubs/{id}/players',
    'PUT /clubs/{id}/players/{item}',
    'DELETE /clubs/{id}/players/{item}',
  ]),
  owner: ofTournament([
    'DELETE …',
    'DELETE …/bin',
    'PUT …/club',
    'GET …/members/{item}/holdings',
    'PUT …/members/{item}',
    'DELETE …/members/{item}',
    'POST …/invitations',
    'DELETE …/invitations/{item}',
    'DELETE /festivals/{id}',
    'GET /festivals/{id}/members/{item}/holdings',
    'PUT /festivals/{id}/members/{item}',
    'DELETE /festivals/{id}/members/{item}',
    'POST /festivals/{id}/invitations',
    'DELETE /festivals/{id}/invitations/{item}',
    'DELETE /clubs/{id}',
    'GET /clubs/{id}/members/{item}/holdings',
    'PUT /clubs/{id}/members/{item}',
    'DELETE /clubs/{id}/members/{item}',
    'POST /clubs/{id}/invitations',
    'DELETE /clubs/{id}/invitations/{item}',
  ]),
}

/** These know no accounts. `pass` takes a valid code in the address. */
export const PHONE_ROUTES = {
  anyone: ['GET /enter', 'GET /enter/', 'GET /enter/:code'],
  pass: ['GET /enter/:code/boards', 'POST /enter/:code/results'],
}

/**
 * What someone has handed out or been sent, and what of that still works after each change to them. They were an owner of
 * the tournament, through its club or by a role of their own. All the rest has ended, and stays so when the role returns.
 */
export const HAND_OUTS = ['code', 'invitation', 'socket', 'password link', 'address link']
const LINKS = ['password link', 'address link']
export const STILL_WORKING = {
  'nothing changes': HAND_OUTS,
  'they are made an editor': ['code', ...LINKS],
  'they are made an arbiter': LINKS,
  'they are removed': LINKS,
  'they leave': LINKS,
  'they change their password': ['code', 'invitation'],
  'they reset their password': ['code', 'invitation'],
  'they delete their account': [],
}

/** Every other command takes an editor. */
export const ARBITER_COMMANDS = [
  'set-result',
  'set-results',
  'postpone-game',
  'cancel-postponement',
  'set-line-up',
  'replace-leaver',
  'set-match-score',
]

const A_RESULT = { type: 'set-result', round: 1, board: 1, result: '1-0' }

/** Bodies for which the smallest that fits the schema will not do. A function is given the ids of the account and of any sections. */
export const BODIES = {
  'POST /tournaments/{id}/commands': A_RESULT,
  'POST /tournaments/{id}/sync': (account) => ({
    account,
    commands: [{ key: crypto.randomUUID(), at: new Date().toISOString(), command: A_RESULT }],
  }),
  'POST /festivals/{id}/moves': (_, [from, to]) => ({ player: 'p1', from, to }),
  'POST /festivals/{id}/sections': { sections: [{ label: 'C', roundCount: 3 }] },
  'PUT /tournaments/{id}/club': { club: null },
}

/** The same for commands, by type: the fields to send instead. */
export const COMMAND_EXAMPLES = {
  'send-late-games': { month: '2027-01' },
  'confirm-round-dates': { dates: [{ round: 1, date: '2027-01-01' }] },
  'set-logo': { logo: null },
  'save-restriction': { restriction: { who: { kind: 'club', only: [] } } },
}
