import { dequal } from 'dequal'
import { type RestorePreviewText, restorePreviewText } from '#locales/restore-preview'
import { termsText } from '#locales/terms'
import { asRestored } from '../../core/commands/restore'
import {
  type Board,
  type ByeKind,
  type Colour,
  formatResult,
  type Match,
  type ParticipantId,
  type Player,
  type Round,
  type Settings,
  type Team,
  type Tournament,
} from '../../core/model'
import { bothSides } from '../../core/text/direction'
import { nameList } from '../../core/text/lists'
import { scoreLine } from '../../core/text/phrases'
import { hasRecord, isDecidedAsAWhole } from '../../core/tournament/boards'
import { lineUpOf } from '../../core/tournament/line-ups'
import { matchOfTeam } from '../../core/tournament/matches'
import type { Language } from '../../locales/languages'
import { type Both, byField, changedFields, type Details, differing } from './differences'

// The preview compares the present tournament with the very value that restoring would store. Every field that
// differs gives a line: a detailed one where this file has the words for it, and otherwise the field's own sentence.

const MOST_LINES_OF_A_KIND = 20

interface Wording {
  readonly t: RestorePreviewText
  readonly byes: Record<ByeKind, string>
  readonly entrantFields: Record<Exclude<keyof Player | keyof Team, 'id' | 'pairingNumber'>, string>
  name(id: ParticipantId | null): string
}

// A field that is new to the model does not compile until it has a sentence in one of these two tables. Their order is
// the preview's, and fields that share a sentence stand together.

const sentencesOfRound = ({ ofRound }: RestorePreviewText): Record<keyof Round, string> => ({
  publication: ofRound.publication,
  boards: ofRound.boards,
  firstBoard: ofRound.boards,
  matches: ofRound.matches,
  byes: ofRound.byes,
  teamByes: ofRound.teamByes,
  handEdit: ofRound.handEdit,
  alteration: ofRound.alteration,
  reasons: ofRound.reasons,
  startPosition: ofRound.startPosition,
  virtualPoints: ofRound.virtualPoints,
  tableRound: ofRound.tableRound,
  number: ofRound.pairingRecord,
  system: ofRound.pairingRecord,
  origin: ofRound.pairingRecord,
  pairedAt: ofRound.pairingRecord,
  pairedWith: ofRound.pairingRecord,
})

const sentencesOfTournament = ({ ofTournament }: RestorePreviewText): Record<keyof Tournament, string> => ({
  rounds: ofTournament.rounds,
  teams: ofTournament.teams,
  players: ofTournament.players,
  numbering: ofTournament.numbering,
  settings: ofTournament.settings,
  confirmedDates: ofTournament.confirmedDates,
  drawnColour: ofTournament.drawnColour,
  lastOfGroupA: ofTournament.lastOfGroupA,
  plannedVirtualPoints: ofTournament.plannedVirtualPoints,
  reportNotes: ofTournament.reportNotes,
  logo: ofTournament.logo,
  moves: ofTournament.moves,
  // A restore keeps these as they are, so their sentence shows only if that rule changes.
  nextId: ofTournament.otherRecords,
  lotsDrawn: ofTournament.otherRecords,
  fideModeExit: ofTournament.otherRecords,
  announcements: ofTournament.otherRecords,
  publishing: ofTournament.otherRecords,
  hiddenLeavers: ofTournament.otherRecords,
  reporting: ofTournament.otherRecords,
})

const listed = (heading: string, names: readonly string[]): string[] =>
  names.length > 0 ? [`${heading}: ${nameList(names)}`] : []

function cutShort({ t }: Wording, lines: string[]): string[] {
  const more = lines.length - MOST_LINES_OF_A_KIND
  return more > 0 ? [...lines.slice(0, MOST_LINES_OF_A_KIND), t.more({ count: more })] : lines
}

function gameRecord({ t, name }: Wording, board: Board): string {
  const { result, postponed, playedOn, ratingResult } = board
  // A field that is new to the model does not compile until it has words here, or null if it only places the board.
  const words: Record<keyof Board, string | null | undefined> = {
    result: result && formatResult(result),
    postponed:
      postponed &&
      [
        t.postponed,
        postponed.by && t.askedBy({ name: name(board[postponed.by]) }),
        postponed.agreedDate && t.agreedFor({ date: postponed.agreedDate }),
        postponed.countsAs !== '1/2-1/2' && t.countsAs({ result: formatResult(postponed.countsAs) }),
      ]
        .filter(Boolean)
        .join(', '),
    playedOn: playedOn && t.playedOn({ date: playedOn }),
    ratingResult: ratingResult && t.forRating({ result: formatResult(ratingResult) }),
    number: null,
    white: null,
    black: null,
    coloursUnknown: null,
    hidden: null,
    match: null,
    category: null,
  }
  return Object.values(words).filter(Boolean).join(', ') || t.noResult
}

function matchRecord({ t, name }: Wording, match: Match): string {
  const { score, forfeitedBy } = match
  const words: Record<keyof Match, string | null> = {
    score: score && scoreLine(score),
    forfeitedBy:
      forfeitedBy && (forfeitedBy === 'both' ? t.forfeitedByBoth : t.forfeitedBy({ name: name(match[forfeitedBy]) })),
    number: null,
    white: null,
    black: null,
  }
  return Object.values(words).filter(Boolean).join(', ') || t.noResult
}

/** Games or matches: each whose record changes, and one line for all that differ in who sits where. */
function encounterLines<Item extends Record<Colour, ParticipantId | null> & { number: number }>(
  wording: Wording,
  round: number,
  lists: Both<readonly Item[]>,
  kind: {
    recordOf(wording: Wording, item: Item): string
    hasRecord(item: Item): boolean
    reseated(pairs: string[]): string[]
  },
): string[] {
  const { t, name } = wording
  const record = (item: Item | undefined): string => (item ? kind.recordOf(wording, item) : t.notPaired)
  const changed = differing(lists, ({ number, white, black }) => `${number} ${white} ${black}`)
  const isReseated = changed.some(([now, restored]) => !now || !restored || record(now) === record(restored))
  const lines = differing(lists, ({ white, black }) => `${white} ${black}`).flatMap(([now, restored]) => {
    const item = [now, restored].find((each) => each && kind.hasRecord(each))
    if (!item || record(now) === record(restored)) return []
    return `${t.round({ round })}, ${bothSides(name(item.white), name(item.black))}: ${record(now)} → ${record(restored)}`
  })
  const returning = changed.flatMap(([now, restored]) =>
    restored && !now ? bothSides(name(restored.white), name(restored.black)) : [],
  )
  return [...(isReseated ? kind.reseated(returning) : []), ...cutShort(wording, lines)]
}

interface Sitting {
  readonly round: number
  readonly id: ParticipantId
  readonly kind: ByeKind
}

function byeLines(wording: Wording, lists: Both<readonly Sitting[]>): string[] {
  const { t, byes, name } = wording
  const kindOf = (bye: Sitting | undefined): string => (bye ? byes[bye.kind] : t.noBye)
  const lines = differing(lists, ({ round, id }) => `${round} ${id}`).flatMap(([now, restored]) => {
    const bye = now ?? restored
    return bye ? `${t.round({ round: bye.round })}, ${name(bye.id)}: ${kindOf(now)} → ${kindOf(restored)}` : []
  })
  return cutShort(wording, lines)
}

/** For the teams that have a match either way. */
function lineUpLines(wording: Wording, tournaments: Both<Tournament>, rounds: Both<Round>): string[] {
  const { t, name } = wording
  const lines = tournaments[0].teams.flatMap(({ id }) => {
    const [now, restored] = ([0, 1] as const).map((side) => {
      const match = matchOfTeam(rounds[side], id)
      return match && lineUpOf(tournaments[side], rounds[side], match, match.white === id ? 'white' : 'black')
    })
    if (!now || !restored || dequal(now, restored)) return []
    const [from, to] = [now, restored].map((lineUp) => lineUp.map(name).join('; '))
    return `${t.round({ round: rounds[0].number })}, ${t.lineUpOf({ team: name(id) })}: ${from} → ${to}`
  })
  return cutShort(wording, lines)
}

function roundLines(wording: Wording, tournaments: Both<Tournament>, [now, restored]: Both<Round>): string[] {
  const { t } = wording
  const round = now.number
  const ofPlayers = ({ byes }: Round): Sitting[] => byes.map(({ player, kind }) => ({ round, id: player, kind }))
  const ofTeams = ({ teamByes }: Round): Sitting[] => teamByes.map(({ team, kind }) => ({ round, id: team, kind }))
  const changeTo =
    (sentence: string) =>
    (pairs: string[]): string[] => [
      `${t.round({ round })}: ${sentence}${pairs.length > 0 ? ` → ${nameList(pairs)}` : ''}`,
    ]
  // A team's boards follow from its match and its line-up, which have their own lines.
  const lineUps = (): string[] => lineUpLines(wording, tournaments, [now, restored])
  const games = {
    recordOf: gameRecord,
    hasRecord,
    reseated: now.matches.length > 0 ? lineUps : changeTo(t.ofRound.boards),
  }
  const matches = { recordOf: matchRecord, hasRecord: isDecidedAsAWhole, reseated: changeTo(t.ofRound.matches) }
  const details: Details<Round> = {
    boards: () => encounterLines(wording, round, [now.boards, restored.boards], games),
    matches: () => encounterLines(wording, round, [now.matches, restored.matches], matches),
    byes: () => byeLines(wording, [ofPlayers(now), ofPlayers(restored)]),
    teamByes: () => byeLines(wording, [ofTeams(now), ofTeams(restored)]),
    handEdit: () => [`${t.round({ round })}: ${restored.handEdit ? t.ofRound.handEdit : t.handEditEnds}`],
  }
  return byField([now, restored], sentencesOfRound(t), details, `${t.round({ round })}: `)
}

function allRoundLines(wording: Wording, [present, restored]: Both<Tournament>): string[] {
  const { t } = wording
  const beyond = (longer: Tournament, shorter: Tournament): string[] =>
    longer.rounds.slice(shorter.rounds.length).map(({ number }) => t.round({ round: number }))
  const isPrivate = present.publishing.visibility === 'private'
  return [
    ...listed(t.roundsLost, beyond(present, restored)),
    ...listed(isPrivate ? t.roundsRegained : t.roundsRegainedUnpublished, beyond(restored, present)),
    ...differing([present.rounds, restored.rounds], ({ number }) => number).flatMap(([now, saved]) =>
      now && saved ? roundLines(wording, [present, restored], [now, saved]) : [],
    ),
  ]
}

/** Players or teams. Their byes in the first `paired` rounds are told with those rounds. */
function entrantLines(
  wording: Wording,
  headings: Wording['t']['players'],
  lists: Both<readonly (Player | Team)[]>,
  paired: number,
): string[] {
  const all = differing(lists, ({ id }) => id)
  const kept = all.flatMap(([now, restored]) => (now && restored ? [{ now, restored }] : []))
  const edited = kept.filter(
    ({ now, restored }) => !dequal({ ...now, pairingNumber: restored.pairingNumber }, restored),
  )
  const asked = ({ id, absences }: Player | Team): Sitting[] =>
    absences.filter(({ round }) => round > paired).map((absence) => ({ ...absence, id }))
  const onlyIn = (side: 0 | 1): string[] => all.flatMap((both) => (both[1 - side] ? [] : (both[side]?.name ?? [])))
  return [
    ...listed(headings.lost, onlyIn(0)),
    ...listed(headings.regained, onlyIn(1)),
    ...listed(
      headings.changed,
      edited.map(
        ({ now, restored }) => `${now.name} (${changedFields([now, restored], wording.entrantFields).join(', ')})`,
      ),
    ),
    ...byeLines(wording, [edited.flatMap(({ now }) => asked(now)), edited.flatMap(({ restored }) => asked(restored))]),
    ...(kept.some(({ now, restored }) => now.pairingNumber !== restored.pairingNumber) ? [headings.renumbered] : []),
  ]
}

/** What going back to a restore point would change, a line each. Empty only if it would change nothing. */
export function restoreChanges(present: Tournament, saved: Tournament, language: Language): string[] {
  // The note of hidden leavers only follows from the players who go and return, which have their own lines.
  const restored = { ...asRestored(present, saved), hiddenLeavers: present.hiddenLeavers }
  const everyone = [restored, present].flatMap(({ players, teams }) => [...players, ...teams])
  const names = new Map<ParticipantId | null, string>(everyone.map(({ id, name }) => [id, name]))
  const t = restorePreviewText[language]
  const { restrictions, categories, ...ofEntrants } = t.fields
  const settingNames: Record<keyof Settings, string> = { ...termsText[language].settings, restrictions, categories }
  const entrantFields = { ...termsText[language].playerFields, ...ofEntrants }
  const wording: Wording = {
    t,
    byes: termsText[language].byes,
    entrantFields,
    name: (id) => names.get(id) ?? t.nobody,
  }
  const paired = Math.min(present.rounds.length, restored.rounds.length)
  const lines = byField([present, restored], sentencesOfTournament(t), {
    rounds: () => allRoundLines(wording, [present, restored]),
    settings: () => [
      `${t.ofTournament.settings}: ${changedFields([present.settings, restored.settings], settingNames).join(', ')}`,
    ],
    players: () => entrantLines(wording, t.players, [present.players, restored.players], paired),
    teams: () => entrantLines(wording, t.teams, [present.teams, restored.teams], paired),
  })
  // Several fields share a sentence.
  return lines.filter((line, index) => line !== lines[index - 1])
}
