import { encode } from 'iconv-lite'
import { expect, test } from 'vitest'
import { decodeText, ENCODINGS } from '../../../core/formats/decode'
import { importFile } from '../../../core/formats/import'
import { NOW, player } from './support'

test.each([
  ['ASCII', Buffer.from('Sime, Rene\n'), 'Sime, Rene\n'],
  ['an empty file', Buffer.from(''), ''],
  ['UTF-8', Buffer.from('Šimé, René\n')],
  ['UTF-8 with a byte-order mark', Buffer.from('\uFEFFŠimé, René\n')],
  ['UTF-16', Buffer.from('\uFEFFŠimé, René\n', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFŠimé, René\n', 'utf16le').swap16()],
  ['UTF-8 whose only accent comes late', Buffer.from(`${'a\n'.repeat(200_000)}é`), `${'a\n'.repeat(200_000)}é`],
])('%s needs no guess', async (_, bytes, text = 'Šimé, René\n') => {
  expect(await decodeText(bytes)).toMatchObject({ text, isGuess: false })
})

const PEOPLE = [
  ['windows-1252', 'Lefèvre, Hélène; Durand, Zoé; François, Noël; Martin, Luc'],
  ['windows-1252', 'Sørensen, Åse; Kjær, Søren; Hansen, Ole; Olsen, Kari'],
  ['windows-1252', 'Gonçalves, João; Conceição, António; Silva, Ana; Santos, Rui'],
  ['windows-1250', 'Wałęsiak, Łucja; Dvořáček, Jiří; Kovačić, Željka; Nowak, Jan'],
  ['windows-1251', 'Соколова, Дарья; Ткачёв, Пётр; Юрченко, Илья; Иванов, Иван'],
  ['windows-1253', 'Παπαδόπουλος, Νίκος; Γεωργίου, Μαρία; Νικολάου, Γιάννης; Δήμου, Άννα'],
  ['windows-1254', 'Yıldırım, İpek; Doğanay, Çağrı; Akkuş, Işıl; Kaya, Mehmet'],
].map(([encoding, names]) => [encoding, names.split('; ')])

const GAMES = [
  ['2 w 1', '3 b 1', '4 w 1'],
  ['1 b 0', '4 w =', '3 w ='],
  ['4 w =', '1 w 0', '2 b ='],
  ['3 b =', '2 b =', '1 b 0'],
]

const trfOf = (names, encoding) =>
  encode(names.map((name, at) => player(at + 1, GAMES[at], { name })).join('\r\n'), encoding)

const namesOf = ({ tournament }) => tournament.players.map(({ name }) => name)

test.each(PEOPLE)('a list in %s is guessed: %s', async (encoding, names) => {
  const text = `Name;Rating\n${names.map((name) => `${name};1500\n`).join('')}`
  expect(await decodeText(encode(text, encoding))).toEqual({ text, encoding, isGuess: true })
})

test.each(PEOPLE)('a TRF in %s is guessed by its names, and says so: %s', async (encoding, names) => {
  const { value } = await importFile(trfOf(names, encoding), { now: NOW })
  expect(namesOf(value)).toEqual(names)
  expect(value.warnings).toContainEqual({ code: 'encoding-guessed', encoding })
})

test('a chosen encoding replaces the guess and its warning', async () => {
  const names = ['Bērziņš, Jānis', 'Kalniņa, Līga', 'Žukauskas, Šarūnas', 'Petrėnas, Kęstutis']
  const { value } = await importFile(trfOf(names, 'windows-1257'), { now: NOW, encoding: 'windows-1257' })
  expect(namesOf(value)).toEqual(names)
  expect(value.warnings.map(({ code }) => code)).not.toContain('encoding-guessed')
})

test.each(ENCODINGS)('%s of the menu can be read', async (encoding) => {
  expect((await decodeText(encode('1°', encoding), encoding)).text).toBe('1°')
})
