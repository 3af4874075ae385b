const presences = {
  here: 'here',
  excused: 'absent with notice',
  'club-duty': 'on club duty',
  zero: 'absent without notice',
}

export const en = {
  refusals: {
    'not-a-ladder': () => 'That is only possible on a Keizer ladder.',
    'presence-after-pairing': (f: { round: number }) =>
      `Round ${f.round} has been paired. Edit it by hand, or unpair it, to change who plays.`,
    'presence-after-season': (f: { round: number; roundCount: number }) =>
      `There is no round ${f.round}: the season ends with round ${f.roundCount}.`,
    'left-the-ladder': (f: { name: string }) =>
      `${f.name} has withdrawn or was expelled. Bring them back on the Players page first.`,
  },
  warnings: {},
  log: {
    'presence-set': (f: { round: number; presence: keyof typeof presences; name: string | null; count: number }) =>
      `Marked ${f.name ?? `${f.count} players`} as ${presences[f.presence]} for round ${f.round}.`,
  },
}
