import type { Absence, AbsenceKind, Player, Settings, Tournament } from '../../core/model'

/** The kinds that mean something in this system, the usual one first. */
export const absenceKinds = ({ system }: Settings): AbsenceKind[] =>
  system === 'keizer' ? ['excused', 'club-duty', 'zero'] : ['zero', 'half', 'full']

/** A paired round shows what it scored, which may be a paid absence; a coming round shows what was asked. */
export function absencesOf({ rounds }: Tournament, player: Player): Absence[] {
  const taken = rounds.flatMap(({ number, byes }) => {
    const kind = byes.find((bye) => bye.player === player.id)?.kind
    return kind && kind !== 'pairing-allocated' && kind !== 'rest' ? { round: number, kind } : []
  })
  return [...taken, ...player.absences.filter(({ round }) => round > rounds.length)]
}

export function roundsByKind(absences: readonly Absence[]): { kind: AbsenceKind; rounds: number[] }[] {
  return [...new Set(absences.map(({ kind }) => kind))].map((kind) => ({
    kind,
    rounds: absences.filter((absence) => absence.kind === kind).map(({ round }) => round),
  }))
}
