import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { newAddress, PASSWORD } from '../organiser'
import { auth, openMailbox } from './account-support'
import { outcome } from './club-support'
import { signUp, visit } from './support'

openMailbox()
const [arbiter, colleague] = [await signUp(), await signUp()]

// The clock stands still unless a test moves it, however slowly the passwords are checked.
beforeEach(() => vi.setSystemTime(Date.now()))
afterEach(() => vi.useRealTimers())
const wait = (seconds) => vi.setSystemTime(Date.now() + seconds * 1_000)

const newHall = () => ({ 'CF-Connecting-IP': newAddress() })
const times = (count, ask) => Promise.all(Array.from({ length: count }, (_, index) => ask(index)))
const countOf = (value, all) => all.filter((each) => each === value).length
const signIn = async (hall, email, password = PASSWORD) =>
  (await auth('sign-in/email', { email, password }, hall)).status

describe("signing in from a hall's one address", () => {
  test('is never refused with the right password, 45 seconds apart or all at once', async () => {
    const hall = newHall()
    for (let count = 0; count < 12; count++) {
      expect(await signIn(hall, arbiter.email)).toBe(200)
      wait(45)
    }
    expect(await times(12, () => signIn(hall, arbiter.email))).toEqual(Array(12).fill(200))
  })

  test('stops one account for a minute after ten wrong passwords, there and only there', async () => {
    const hall = newHall()
    const guesses = await times(14, (index) =>
      signIn(hall, index % 2 ? arbiter.email : arbiter.email.toUpperCase(), 'mistyped'),
    )
    expect([countOf(401, guesses), countOf(429, guesses)]).toEqual([10, 4])
    wait(59)
    const refused = await auth(
      'sign-in/email',
      { email: arbiter.email, password: PASSWORD },
      { ...hall, 'Accept-Language': 'nl' },
    )
    expect([refused.status, refused.headers.get('Retry-After'), refused.headers.getSetCookie()]).toEqual([
      429,
      '60',
      [],
    ])
    expect(await refused.json()).toMatchObject({
      code: 'too-many-attempts',
      message: expect.stringContaining('minuut'),
    })
    expect([await signIn(hall, colleague.email), await signIn(newHall(), arbiter.email)]).toEqual([200, 200])
    wait(1)
    expect(await signIn(hall, arbiter.email)).toBe(200)
  })

  test('does not let a right guess through behind a rush of wrong ones', async () => {
    const hall = newHall()
    const guesses = await times(31, (index) => signIn(hall, arbiter.email, index === 30 ? PASSWORD : 'mistyped'))
    expect([countOf(401, guesses), guesses.at(-1)]).toEqual([10, 429])
  })

  test('stops everyone after sixty failures, of which one account makes ten at most', async () => {
    const hall = newHall()
    await times(70, () => signIn(hall, 'not an address'))
    await times(49, (index) => signIn(hall, `not an address ${index}`))
    expect(await signIn(hall, arbiter.email)).toBe(200)
    await signIn(hall, 'the sixtieth')
    expect(await signIn(hall, arbiter.email)).toBe(429)
  })
})

test('signing up and asking for a link are counted by the minute, not until a quiet one', async () => {
  const hall = newHall()
  const join = async () => (await auth('sign-up/email', {}, hall)).status
  const forgot = async ({ email }) => (await auth('request-password-reset', { email }, hall)).status
  for (let count = 0; count < 35; count++) {
    expect([await join(), await forgot(arbiter)]).toEqual([400, 200])
    wait(45)
  }
  wait(60)
  expect([countOf(429, await times(33, join)), countOf(429, await times(5, () => forgot(arbiter)))]).toEqual([3, 2])
  expect(await forgot(colleague)).toBe(200)
})

test('a session cannot be used to guess its password without limit', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const account = await signUp()
  const headers = { Cookie: account.cookie }
  const ways = [
    () => auth('change-password', { currentPassword: 'mistyped', newPassword: 'another long password' }, headers),
    () => account.request('POST', '/account/delete', { password: 'mistyped' }),
    () => account.request('PUT', '/account/address', { email: 'new@example.org', password: 'mistyped' }),
  ]
  // Cloudflare's limit is ten in a minute of its own clock, and these may straddle two.
  for (const way of ways) expect(await times(21, () => outcome(way()))).toContain('too-many-attempts')
  expect((await auth('verify-password', { password: 'mistyped' }, headers)).status).toBe(404)
})

describe("phone codes from a hall's one address", async () => {
  const id = await arbiter.createSample()
  const newCode = async () =>
    (await arbiter.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder: 'Helper' })).code
  const open = (hall, code) => outcome(visit(`/enter/${code}/boards`, { headers: hall }))

  test('never count while they are right', async () => {
    const hall = newHall()
    const codes = await times(70, newCode)
    expect(await Promise.all(codes.map((code) => open(hall, code)))).toEqual(Array(70).fill(200))
  })

  test('let one phone with a wrong code hold up no other', async () => {
    const hall = newHall()
    expect(countOf('no-such-pass', await times(70, () => open(hall, 'wrongcod')))).toBe(10)
    expect(await open(hall, await newCode())).toBe(200)
  })

  test('stop new phones for a minute after sixty wrong ones, but not those at work', async () => {
    const [hall, working, fresh] = [newHall(), await newCode(), await newCode()]
    await open(hall, working)
    expect(countOf('no-such-pass', await times(70, (index) => open(hall, `wrong${index}`)))).toBe(60)
    expect([await open(hall, working), await open(hall, fresh)]).toEqual([200, 'phone-too-fast'])
    wait(60)
    expect(await open(hall, fresh)).toBe(200)
  })
})
