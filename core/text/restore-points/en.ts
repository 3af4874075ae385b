export const en = {
  refusals: {
    'named-points-are-full': (f: { limit: number; megabytes: number }) =>
      `There is no room for another named restore point: a tournament keeps ${f.limit} of them, or fewer once they ` +
      `take ${f.megabytes} MB. Delete one that you no longer need, or take this one without a name.`,
  },
  warnings: {},
  log: {
    'restore-point-deleted': (f: { name: string }) => `Deleted a restore point${f.name ? `: ${f.name}` : ''}.`,
  },
}
