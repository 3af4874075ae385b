import { MAX_PLAYERS, MAX_ROUNDS } from '../../model/limits'
import { giveUp, reading } from '../findings'
import type { Fields } from './fields'
import { type Entry, KINDS, type SwarEvent, type SwarFile, type SwarOptions, type SwarPlayer } from './file'

/** The order of the fields in a `.swar` file. A version is in hundredths: 678 for v6.78. */

const OLDEST_VERSION = 524
const NEWEST_VERSION = 799
const AMERICAN_KINDS = [7, 8]

/** By the kind of categories, how many of the two lists are in use: none, rating, age, both in either order, names. */
const LISTS_IN_USE = [0, 1, 1, 2, 2, 1]
const NAMED_CATEGORIES = 5

function readEvent(fields: Fields): SwarEvent {
  const name = fields.text()
  fields.texts(2) // The organiser and their club.
  const [city = '', chiefArbiter = '', otherArbiters = '', firstDay = '', lastDay = ''] = fields.texts(5)
  const timeControl = { index: fields.int32(), text: fields.text() }
  const roundCount = fields.int32()
  fields.skipNumbers(4) // The rounds to report for rating.
  const pairsByCategory = fields.flag()
  fields.skipNumbers(1) // Whether lists show ratings or countries.
  const fideRated = fields.flag()
  return {
    name,
    city,
    chiefArbiter,
    otherArbiters,
    firstDay,
    lastDay,
    timeControl,
    roundCount,
    pairsByCategory,
    fideRated,
  }
}

function readOptions(fields: Fields, version: number): Omit<SwarOptions, 'kind'> & { kindCode: number } {
  const kindCode = fields.int32()
  fields.skipNumbers(version < 603 ? 5 : 4) // Options of SWAR's own, and the first table's number.
  const [win, draw, loss] = [fields.points(), fields.points(), fields.points()]
  const ownValues = { win, draw, loss, bye: fields.points(), presence: fields.points() }
  const byeEarnsPresence = version >= 603 && fields.flag()
  const [ratingUsed, speed] = [fields.int32(), fields.int32()]
  fields.skipNumbers(1) // Whether the tie-breaks are the arbiter's own choice.
  const initialColour = fields.int32()
  fields.skipNumbers(1) // What orders equal ratings.
  const byeValue = fields.int32()
  const [isPaid, perPlayer = 0, lastRound = 0] = fields.bytes(4)
  const paidAbsences = { perPlayer: isPaid ? perPlayer : 0, lastRound }
  fields.skipNumbers(1) // A value for forfeits. Its meaning is unknown; if it changed a score, that check would fail.
  const federation = fields.int32()
  return { kindCode, ownValues, byeEarnsPresence, ratingUsed, speed, initialColour, byeValue, paidAbsences, federation }
}

/**
 * Before the options stand FIDE's event IDs, each with its rounds, and texts for the report. Version 7 has one ID or
 * three texts fewer, and it is not known which. The right one ends at the next section.
 */
function readOptionsAfterReportFields(fields: Fields, version: number): SwarOptions {
  const start = fields.offset
  const after = (ids: number, texts: number): ReturnType<typeof readOptions> => {
    fields.seek(start)
    fields.skipNumbers(3 * ids)
    fields.texts(texts)
    const options = readOptions(fields, version)
    fields.open('[DATES]')
    return options
  }
  const readVersion7 = (): ReturnType<typeof readOptions> => {
    const fewerTexts = reading(() => after(16, 1))
    return fewerTexts.ok ? fewerTexts.value : after(15, 4)
  }
  const { kindCode, ...options } = version < 700 ? after(16, 4) : readVersion7()
  if (AMERICAN_KINDS.includes(kindCode)) fields.refuse({ code: 'saved-american-system' })
  return { ...options, kind: KINDS[kindCode] ?? fields.refuse({ code: 'saved-system-unknown', found: `${kindCode}` }) }
}

/** The two lists grew from 13 names to 17 in version 6.50, but some files of that version still have 13. */
function readCategories(fields: Fields): SwarFile['categories'] {
  const kind = fields.int32()
  const listsInUse = LISTS_IN_USE[kind] ?? fields.refuse({ code: 'saved-value-impossible', path: '[CATEGORIES]' })
  const names = fields.texts(2 * 13)
  if (!fields.isAt('[XTRA_POINTS]')) names.push(...fields.texts(2 * 4))
  const lists = [names.slice(0, names.length / 2), names.slice(names.length / 2)]
  return { areLimits: kind !== NAMED_CATEGORIES, lists: lists.slice(0, listsInUse) }
}

function readEntry(fields: Fields): Entry {
  const [round, table, opponent] = [fields.int32(), fields.int32(), fields.int32()]
  const [result, colour] = [fields.int32(), fields.int32()]
  fields.skipNumbers(1) // The float, which follows from the scores.
  return { round, table, opponent, result, colour, virtualPoints: fields.points() }
}

function readPlayer(fields: Fields, version: number): SwarPlayer {
  fields.skipNumbers(1) // The place in the standings.
  const person = {
    name: fields.text(),
    entryNumber: fields.int32(),
    ranking: fields.int32(),
    category: fields.int32(),
    birthDate: fields.text(),
    sex: fields.int32(),
    federation: fields.text(),
    nationalId: fields.int32(),
    fideId: fields.int32(),
  }
  fields.skipNumbers(1) // Whether they are a member of the federation.
  const listed = {
    // Belgium gave up its own rating list, so version 7 has only FIDE's.
    nationalRating: version < 700 ? fields.int32() : 0,
    fideRating: fields.int32(),
    title: fields.int32(),
    clubNumber: fields.int32(),
    club: fields.text(),
  }
  fields.skipNumbers(1) // The number of games.
  const score = fields.points()
  if (version >= 649 && version < 700) fields.skipNumbers(1) // The score as Buchholz counts it.
  fields.skipNumbers(7) // American points, five tie-breaks and the performance.
  if (version >= 552) fields.skipNumbers(1) // Whether the entry fee is paid.
  const inEvent = { status: fields.int32(), absentRounds: fields.text(), extraPoints: fields.points() }
  fields.skipNumbers(1) // The points for presence, which follow from the results.
  const [entryCount, fixedTable] = [fields.uint16(), fields.uint16()]
  fields.open('[RONDE]')
  const entries = Array.from({ length: entryCount }, () => readEntry(fields))
  return { ...person, ...listed, score, ...inEvent, fixedTable, entries }
}

function readPlayers(fields: Fields, version: number): SwarPlayer[] {
  const count = fields.int32()
  if (count > MAX_PLAYERS) giveUp({ code: 'too-many-players-in-file', count, max: MAX_PLAYERS })
  return Array.from({ length: count }, () => readPlayer(fields, version))
}

/** Reads every section, and gives up unless the last one ends where the file does. */
export function readSections(fields: Fields, version: number): SwarFile {
  const isKnown = version >= OLDEST_VERSION && version <= NEWEST_VERSION
  if (!isKnown) fields.refuse({ code: 'saved-version-unknown' })
  fields.texts(3) // The version, and what identifies the event and the computer.
  fields.open('[TOURNOI]')
  const event = readEvent(fields)
  const options = readOptionsAfterReportFields(fields, version)
  const count = event.roundCount
  if (count < 1 || count > MAX_ROUNDS) fields.refuse({ code: 'saved-round-count', count, max: MAX_ROUNDS })
  const dates = fields.texts(count)
  fields.open('[TIE_BREAK]')
  const tieBreaks = Array.from({ length: 5 }, () => fields.int32())
  fields.open('[EXCLUSION]')
  const exclusion = { kind: fields.int32(), values: fields.text(fields.remaining) }
  fields.open('[CATEGORIES]')
  const categories = readCategories(fields)
  fields.open('[XTRA_POINTS]')
  fields.skipNumbers(2 * 4) // Extra points by rating. Each player's own field has what these gave.
  fields.open('[JOUEURS]')
  const players = readPlayers(fields, version)
  if (fields.remaining > 0) fields.refuse({ code: 'saved-layout-unknown', offset: fields.offset })
  return { version, event, options, dates, tieBreaks, exclusion, categories, players }
}
