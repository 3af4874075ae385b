/** Writes a file in Swiss-Manager's layout. It shares nothing with the reader, so that each checks the other. */

export const BYE = 0xffff
export const NOT_PAIRED = 0xfffe

const joined = (parts) => Uint8Array.from(parts.flatMap((part) => [...part]))

const marker = (section) => [section, 0xff, 0x89, 0x44]

/** `fields` are `[offset, size in bytes, value]`. */
function numbers(length, fields) {
  const bytes = new Uint8Array(length)
  for (const [offset, size, value = 0] of fields) {
    for (let at = 0; at < size; at++) bytes[offset + at] = value >>> (8 * at)
  }
  return bytes
}

const uint16 = (value) => numbers(2, [[0, 2, value]])

function text(value = '') {
  const units = value.split('').map((unit) => uint16(unit.charCodeAt(0)))
  return joined([uint16(value.length), ...units])
}

const texts = (count, byIndex) => joined(Array.from({ length: count }, (_, index) => text(byIndex[index])))

const roundRecord = ({ time, date, pairings = [] }) =>
  joined([
    texts(16, [time]),
    numbers(76, [
      [0, 4, date],
      [6, 2, pairings.length],
    ]),
  ])

function playerRecord({ surname, firstName, title, nationalId, club, federation, ageGroup, group, ...figures }) {
  const words = { 0: surname, 1: firstName, 4: title, 5: nationalId, 9: club, 10: federation, 11: ageGroup, 12: group }
  return joined([
    texts(30, words),
    numbers(110, [
      [6, 1, figures.sex],
      [8, 2, figures.rating],
      [10, 2, figures.nationalRating],
      [14, 4, figures.born],
      [24, 4, figures.fideId],
      [52, 2, figures.roundsMissed],
      [54, 2, figures.table],
      [58, 2, figures.k],
    ]),
  ])
}

const pairingRecord = (pairing) =>
  numbers(
    21,
    pairing.map((value, index) => [2 * index, 2, value]),
  )

/** A round's `pairings` are `[white, black, result]`. `about` has the texts on the event, by their index. */
export function swissManagerFile({ about = { 0: 'Harbour Open' }, system = 0, players, rounds, ...more }) {
  const settings = numbers(more.settingsLength ?? 5883, [
    [0x00, 2, rounds.length],
    [0x0b, 1, system],
    [0x13, 2, players.length],
    [0x47, 4, more.firstDay],
    [0x4b, 4, more.lastDay],
    [0x58, 1, more.byeValue ?? (system === 0 ? 2 : 0)],
  ])
  const sections = [
    [marker(0x93), new Uint8Array(104), texts(132, about), marker(0x95), settings],
    [marker(0xa3), ...rounds.map(roundRecord)],
    [marker(0xa5), ...players.map(playerRecord)],
    [marker(0xb3), ...rounds.flatMap(({ pairings = [] }) => pairings.map(pairingRecord)), more.skipped ?? []],
  ].map(joined)
  let offset = 0
  const offsets = sections.map(({ length }, index) => [4 * index, 4, (offset += length)])
  return joined([...sections, marker(0xd3), numbers(28, offsets), marker(0xe3)])
}

const SURNAMES = ['Arden', 'Brandt', 'Çelik', 'Dvořák', 'Ёлкина', 'Farrow', 'Gallo', 'Hale', 'Imre', 'Joshi']

export const inventedPlayers = (count) =>
  SURNAMES.slice(0, count).map((surname, index) => ({ surname, firstName: 'Kim', rating: 2200 - 50 * index }))

/**
 * Round 2 of 4 is in play. Number 7 took a half-point bye in round 1, and number 8 came late. Number 6 has asked for a
 * half-point bye in round 3, and number 5 to be left out of round 4.
 */
export const MID_ROUND = {
  about: { 0: 'Harbour Open', 10: 'Vlissingen', 13: 'U14,S65', 14: '90 min + 30 s', 20: 'NED', 21: 'IA Quist, Noor' },
  firstDay: 20260501,
  lastDay: 20260502,
  players: inventedPlayers(8)
    .map((player) => ({ ...player, club: 'SV De Toren', k: 20 }))
    .map((player, index) => (index === 7 ? { ...player, roundsMissed: 1, ageGroup: 'U14' } : player)),
  rounds: [
    {
      date: 20260501,
      time: '10:00',
      pairings: [
        [1, 4, 1],
        [5, 2, 3],
        [3, 6, 2],
        [7, NOT_PAIRED, 2],
        [8, NOT_PAIRED, 3],
      ],
    },
    {
      date: 20260501,
      time: '15:00',
      pairings: [
        [2, 1, 2],
        [7, 3, 0],
        [6, 8, 0],
        [4, 5, 1],
      ],
    },
    { date: 20260502, time: '10:00', pairings: [[6, NOT_PAIRED, 2]] },
    { date: 20260502, time: '15:00', pairings: [[5, NOT_PAIRED, 0]] },
  ],
}
