import { enterTravellers } from '../commands/moves/enter'
import type { Warning } from '../facts/warnings'
import { couldBeOne, directory, haveOneName, type Person, shareAnId } from '../formats/players/duplicates'
import type { Player, Publishing, Tournament, Traveller } from '../model'
import { hasChildren, isForChildren } from '../public/children'
import { readsSurnameFirst, shortName } from '../public/names'
import { hasFixedSchedule, isTeamEvent } from '../systems/traits'
import { type Accepted, accept, type Refused, refuse } from '../tournament/decision'
import { namesAmong, stayersAmong, withMoves } from '../tournament/moves'

/** The half of a move that brings people into their new section. */

interface Origin {
  readonly label: string
  readonly publishing: Publishing
  /** Its name or conditions say so, which is all that is known of a child without a birth date. */
  readonly isForChildren: boolean
  /** How it reads a name that does not say which part is the surname. */
  readonly surnameFirst: boolean
}

export const originOf = (tournament: Tournament, label: string): Origin => ({
  label,
  publishing: tournament.publishing,
  isForChildren: isForChildren(tournament.settings),
  surnameFirst: readsSurnameFirst(tournament.players, tournament.publishing.surnameFirst),
})

export interface Arrival {
  readonly move: string
  readonly travellers: readonly Traveller[]
  readonly from: Origin
  /** The label of the section that takes them. */
  readonly section: string
  readonly today: string
}

const differ = (one: unknown, other: unknown): boolean => !!one && !!other && one !== other

/** With nothing but a name in common, another club or rating is enough to make a namesake of someone. */
const mayBeOne = (one: Person, other: Person): boolean =>
  shareAnId(one, other) ||
  (couldBeOne(one, other) && (['club', 'fideRating'] as const).every((field) => !differ(one[field], other[field])))

const areOne = (one: Person, other: Person): boolean => shareAnId(one, other) && haveOneName(one, other)

/** Those of these people whom the section seems to have already. */
export function alikeIn<Each extends Person>(
  section: Tournament,
  people: readonly Each[],
  areAlike = mayBeOne,
): Each[] {
  const present = directory<Player>()
  for (const player of stayersAmong(section, section.players)) present.add(player)
  return people.filter((person) => present.lookUp(person).some((other) => areAlike(person, other)))
}

/** What the public would see of these players in their new section, and did not in the old. */
function disclosures(tournament: Tournament, players: readonly Player[], { from, section, today }: Arrival): Warning[] {
  const { publishing } = tournament
  if (publishing.visibility === 'private') return []
  const shown = players.filter(({ hidden }) => !hidden)
  const isChild = (player: Player): boolean =>
    from.isForChildren || hasChildren({ ...tournament, players: [player] }, today)
  const wasSheltered = (player: Player): boolean =>
    from.publishing.names === 'initial' || (from.publishing.visibility === 'private' && isChild(player))
  const lengthened = publishing.names === 'full' ? shown.filter(wasSheltered) : []
  const surnameFirst = readsSurnameFirst([...tournament.players, ...players], publishing.surnameFirst)
  const isTurned = ({ name }: Player): boolean => shortName(name, surnameFirst) !== shortName(name, from.surnameFirst)
  const turned = publishing.names === 'initial' && from.publishing.names === 'initial' ? shown.filter(isTurned) : []
  const withClub = from.publishing.hideClubs && !publishing.hideClubs ? shown.filter(({ club }) => club) : []
  return [
    ...warningAbout('move-shows-full-name', lengthened, section),
    ...warningAbout('move-shows-surname', turned, section),
    ...warningAbout('move-shows-club', withClub, section),
  ]
}

const warningAbout = (
  code: 'move-shows-full-name' | 'move-shows-surname' | 'move-shows-club',
  players: readonly Player[],
  section: string,
): Warning[] => (players.length > 0 ? [{ code, names: players.map(({ name }) => name), section }] : [])

export function whyClosed({ settings, rounds }: Tournament, teams: boolean): 'no-teams' | 'paired' | null {
  if (teams && !isTeamEvent(settings)) return 'no-teams'
  // The teams of a fixed schedule can still take a player on.
  return hasFixedSchedule(settings) && rounds.length > 0 && teams === isTeamEvent(settings) ? 'paired' : null
}

export function arrive(before: Tournament, arrival: Arrival): Accepted | Refused {
  const { move, travellers, from, section } = arrival
  const cause = whyClosed(
    before,
    travellers.some(({ team }) => team),
  )
  if (cause) return refuse({ code: 'section-is-closed', section, cause })
  const players = travellers.flatMap(({ player }) => player ?? [])
  const doubled = alikeIn(before, players, areOne).map(({ name }) => name)
  if (doubled.length > 0) return refuse({ code: 'already-in-section', names: doubled, section })

  const entered = enterTravellers(before, travellers, 'new')
  if (!entered.ok) return refuse(entered.error)
  const { tournament, newcomers } = entered.value
  const arrivals = [...before.moves.arrivals, ...newcomers.map((newcomer) => ({ ...newcomer, move }))]
  const log = {
    kind: 'moved-in',
    names: namesAmong(travellers),
    section: from.label,
    firstRound: hasFixedSchedule(before.settings) ? 1 : before.rounds.length + 1,
    leftBehind: newcomers.flatMap(({ leftBehind }) => leftBehind),
    players: tournament.players.slice(before.players.length).map(({ id }) => id),
  } as const
  const warnings = disclosures(before, players, arrival)
  return accept(withMoves(tournament, { arrivals }), log, { warnings })
}
