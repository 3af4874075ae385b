import { createExecutionContext } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { describe, expect, test, vi } from 'vitest'
import worker from '../../worker'
import { DAY_MS } from '../../worker/http/tallies'
import { newAddress, Organiser, PASSWORD } from '../organiser'
import { auth, later, openMailbox } from './account-support'
import { outcome, socketOf } from './club-support'
import { signUp } from './support'

const { send, mailTo, lastToken, confirmed, resetToken } = openMailbox()
const NEW_PASSWORD = 'another long password'

const someEmail = () => `${crypto.randomUUID()}@example.org`
const fromAnywhere = () => ({ 'CF-Connecting-IP': newAddress() })
const confirm = (account, token) => outcome(account.request('POST', '/account/address/confirm', { token }))
const change = (account, email, password = PASSWORD) =>
  account.request('PUT', '/account/address', { email, password }, fromAnywhere())
const sendLink = async (account) =>
  (await (await account.request('POST', '/account/address/link', undefined, fromAnywhere())).json()).delivery
const askForReset = async (email, headers = {}) =>
  (await (await auth('request-password-reset', { email }, headers)).json()).delivery
const resetWith = (token, eventName?) => auth('reset-password', { token, newPassword: NEW_PASSWORD, eventName })
const reset = async (token) => (await resetWith(token)).status
const signsIn = async (email, password = PASSWORD) => (await auth('sign-in/email', { email, password })).ok

describe('a new address', () => {
  test("gets a link in the app's language, and holds up no tournament", async () => {
    const email = someEmail()
    await auth('sign-up/email', { name: 'Nel', email, password: PASSWORD }, { 'Accept-Language': 'nl' })
    expect(mailTo(email)).toMatchObject([{ subject: 'Bevestig je adres voor Roundcall' }])
    const account = await signUp()
    await account.send(await account.createSample(), { type: 'pair-round', round: 1 })
    const unconfirmed = { email: account.email, isConfirmed: false, linkSentTo: account.email, mail: 'sent' }
    expect(await account.get('/account/address')).toEqual(unconfirmed)
  })

  test('is confirmed by any of its links, also twice, but only from its own account and in time', async () => {
    const [account, stranger] = [await signUp(), await signUp()]
    const first = lastToken(account.email)
    expect(await sendLink(account)).toBe('sent')
    expect(await confirm(stranger, first)).toBe('address-link-ended')
    expect(await later(3 * DAY_MS + 1, () => confirm(account, first))).toBe('address-link-ended')
    expect([await confirm(account, first), await confirm(account, lastToken(account.email))]).toEqual([200, 200])
    expect(await account.get('/account/address')).toMatchObject({ isConfirmed: true, linkSentTo: null })
    expect([await sendLink(account), mailTo(account.email).length]).toEqual([null, 2])
  })

  test('still makes an account when its mail fails, and does not claim that a link is out', async () => {
    vi.spyOn(console, 'error').mockImplementationOnce(() => {})
    send.mockRejectedValueOnce(new Error('No such sender'))
    expect(await (await signUp()).get('/account/address')).toMatchObject({ isConfirmed: false, linkSentTo: null })
  })
})

describe('changing the address', () => {
  test('takes the password, and an address that nobody else has', async () => {
    const [account, other] = [await signUp(), await signUp()]
    expect(await outcome(change(account, someEmail(), 'mistyped'))).toBe('wrong-password')
    expect(await outcome(change(account, other.email.toUpperCase()))).toBe('address-taken')
    expect(await signsIn(account.email)).toBe(true)
  })

  test('corrects a mistyped one at once, and ends every link that went there', async () => {
    const account = await signUp()
    const addressToken = lastToken(account.email)
    const passwordToken = await resetToken(account)
    const email = someEmail()
    expect(await (await change(account, email.toUpperCase())).json()).toMatchObject({ email, delivery: 'sent' })
    expect([await confirm(account, addressToken), await reset(passwordToken)]).toEqual(['address-link-ended', 400])
    expect([await signsIn(account.email), await signsIn(email)]).toEqual([false, true])
    expect(await confirm(account, lastToken(email))).toBe(200)
  })

  test('keeps a confirmed one until the new one is confirmed', async () => {
    const account = await confirmed()
    const [mistyped, email] = [someEmail(), someEmail()]
    const passwordToken = await resetToken(account)
    await change(account, mistyped)
    await change(account, email)
    expect(await account.get('/account/address')).toMatchObject({
      email: account.email,
      isConfirmed: true,
      linkSentTo: email,
    })
    expect([await confirm(account, lastToken(mistyped)), await signsIn(email)]).toEqual(['address-link-ended', false])
    expect(await confirm(account, lastToken(email))).toBe(200)
    expect([await signsIn(account.email), await signsIn(email), await reset(passwordToken)]).toEqual([false, true, 400])
  })

  test('is called off by giving the present one again', async () => {
    const [account, email] = [await confirmed(), someEmail()]
    await change(account, email)
    expect(await (await change(account, account.email)).json()).toMatchObject({ isConfirmed: true, linkSentTo: null })
    expect(await confirm(account, lastToken(email))).toBe('address-link-ended')
  })

  test('can be called off, and loses to whoever took the new one meanwhile', async () => {
    const account = await confirmed()
    const email = someEmail()
    await change(account, email)
    const token = lastToken(email)
    await auth('sign-up/email', { name: 'Nel', email, password: PASSWORD })
    expect(await confirm(account, token)).toBe('address-taken')
    expect(await (await account.request('DELETE', '/account/address/link')).json()).toMatchObject({
      isConfirmed: true,
      linkSentTo: null,
    })
  })
})

describe('a link for a new password', () => {
  test('works once, and ends the sessions and sockets of its account', async () => {
    const account = await confirmed()
    const { next } = await socketOf(account, `/tournaments/${await account.create()}`)
    const nobody = someEmail()
    expect([await askForReset(nobody), await askForReset(account.email), mailTo(nobody)]).toEqual(['sent', 'sent', []])
    const token = lastToken(account.email)
    expect([await reset(token), await reset(token), await next()]).toEqual([200, 400, undefined])
    expect(await outcome(account.request('GET', '/tournaments'))).toBe('signed-out')
    expect(await signsIn(account.email, NEW_PASSWORD)).toBe(true)
  })

  test('outlasts a failed change of password', async () => {
    const account = await confirmed()
    const token = await resetToken(account)
    await auth(
      'change-password',
      { currentPassword: 'mistyped', newPassword: NEW_PASSWORD },
      { Cookie: account.cookie },
    )
    expect(await reset(token)).toBe(200)
  })

  test('opens an unconfirmed account only for someone who can name what it holds, and then confirms it', async () => {
    const account = await signUp()
    await account.post('/tournaments/sample', { name: 'Sample Open' })
    await account.create({ name: 'Gəncə Open 2027' })
    await auth('sign-out', {}, { Cookie: account.cookie })
    const token = await resetToken(account)
    expect(await outcome(resetWith(token))).toBe('event-name-needed')
    expect(await outcome(auth(`reset-password?token=${token}`, { newPassword: NEW_PASSWORD }))).toBe(
      'event-name-needed',
    )
    for (const guess of ['Sample Open', 'Open', '?'])
      expect(await outcome(resetWith(token, guess))).toBe('wrong-event-name')
    expect(await signsIn(account.email)).toBe(true)
    expect(await outcome(resetWith(token, ' gence open 2027'))).toBe(200)
    const { user } = await (await auth('sign-in/email', { email: account.email, password: NEW_PASSWORD })).json()
    expect(user.emailVerified).toBe(true)
  })

  test('allows five tries at that name a day, also when they come together or with a new link', async () => {
    const account = await signUp()
    await account.post('/clubs', { name: 'Rook Club' })
    const token = await resetToken(account)
    const answers = await Promise.all(Array.from({ length: 8 }, (_, at) => outcome(resetWith(token, `Club ${at}`))))
    expect(answers.filter((answer) => answer === 'wrong-event-name')).toHaveLength(5)
    const tryAgain = async () => outcome(resetWith(await resetToken(account), 'Rook Club'))
    expect([await tryAgain(), await later(DAY_MS, tryAgain)]).toEqual(['too-many-event-names', 200])
  })

  test('asks for that name also on a host of the site that sends no mail', async () => {
    const account = await signUp()
    await account.create()
    const body = JSON.stringify({ token: await resetToken(account), newPassword: NEW_PASSWORD })
    const init = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body }
    const asked = new Request('https://roundcall.club.workers.dev/api/auth/reset-password', init)
    expect(await outcome(worker.fetch(asked, env, createExecutionContext()))).toBe('event-name-needed')
  })

  test('asks no name of an account that holds only the sample', async () => {
    const account = await signUp()
    await account.post('/tournaments/sample', { name: 'Voorbeeldtoernooi' })
    expect(await reset(await resetToken(account))).toBe(200)
  })

  test('is not said to be on its way when it could not be sent', async () => {
    const account = await confirmed()
    vi.spyOn(console, 'error').mockImplementationOnce(() => {})
    send.mockRejectedValueOnce(new Error('No such sender'))
    expect(await askForReset(account.email)).toBe('failed')
  })
})

async function inviter(account) {
  const { id } = await account.post('/clubs', { name: 'Rook Club' })
  return async (email = someEmail(), headers = {}) =>
    (await account.request('POST', `/clubs/${id}/invitations`, { role: 'arbiter', email }, headers)).json()
}

describe('an invitation by mail', () => {
  test('needs a confirmed sender, and gives its link whatever becomes of the mail', async () => {
    const account = await signUp()
    const [invite, email] = [await inviter(account), someEmail()]
    const withLink = (delivery) => ({ delivery, link: expect.stringContaining('/join/') })
    expect([await invite(email), mailTo(email)]).toMatchObject([withLink('unconfirmed'), []])
    await confirm(account, lastToken(account.email))
    const { delivery, link } = await invite(email, { 'Accept-Language': 'nl' })
    expect([delivery, mailTo(email)]).toMatchObject([
      'sent',
      [{ subject: 'Uitnodiging voor Rook Club', text: expect.stringContaining(link) }],
    ])
    vi.spyOn(console, 'error').mockImplementationOnce(() => {})
    send.mockRejectedValueOnce(new Error('No such sender'))
    expect(await invite()).toMatchObject(withLink('failed'))
  })
})

describe('the mail of a day', () => {
  const sentOf = async (count, mail) =>
    (await Promise.all(Array.from({ length: count }, () => mail()))).filter((delivery) => delivery === 'sent').length
  vi.spyOn(console, 'warn').mockImplementation(() => {})

  test('is twenty invitations for an account, which leaves its own links and other accounts alone', async () => {
    const account = await confirmed()
    const [invite, other] = [await inviter(account), await inviter(await confirmed())]
    const before = send.mock.calls.length
    expect(await sentOf(25, async () => (await invite()).delivery)).toBe(20)
    expect([send.mock.calls.length - before, (await invite()).delivery]).toEqual([20, 'daily-limit'])
    expect([await askForReset(account.email), (await other()).delivery]).toEqual(['sent', 'sent'])
    expect((await later(DAY_MS, invite)).delivery).toBe('sent')
  })

  test('is five links to confirm one address, and ten for an account, so a correction gets its own', async () => {
    const account = await signUp()
    const corrected = async () => (await change(account, someEmail())).json()
    expect(await sentOf(7, () => sendLink(account))).toBe(4)
    expect(await corrected()).toMatchObject({ delivery: 'sent' })
    expect(await sentOf(7, () => sendLink(account))).toBe(4)
    expect(await corrected()).toMatchObject({ delivery: 'daily-limit', linkSentTo: null })
  })

  test('is twenty password links for an account, of which one network can ask for five', async () => {
    const [{ email }, stranger] = [await confirmed(), fromAnywhere()]
    const wave = () => sentOf(3, () => askForReset(email, stranger))
    expect([await wave(), await later(60_000, wave)]).toEqual([3, 2])
    expect(await sentOf(17, () => askForReset(email))).toBe(15)
  })

  test('does not count mail that could not be sent', async () => {
    const account = await signUp()
    for (let tries = 0; tries < 6; tries++) {
      vi.spyOn(console, 'error').mockImplementationOnce(() => {})
      send.mockRejectedValueOnce(new Error('No such sender'))
      expect(await sendLink(account)).toBe('failed')
    }
    expect(await sentOf(7, () => sendLink(account))).toBe(4)
  })

  test('is forty links to confirm for a network, however many accounts it makes, which leaves it its password links', async () => {
    const [hall, before] = [fromAnywhere(), send.mock.calls.length]
    const join = async () =>
      (await auth('sign-up/email', { name: 'Nel', email: someEmail(), password: PASSWORD }, hall)).status
    const wave = () => Promise.all(Array.from({ length: 21 }, join))
    expect([...(await wave()), ...(await later(60_000, wave))]).toEqual(Array(42).fill(200))
    expect(send.mock.calls.length - before).toBe(40)
    expect(await askForReset((await confirmed()).email, hall)).toBe('sent')
  })
})

describe.each([
  ['printed', 'https://laptop.test', { ...env, EMAIL: undefined }],
  ['no-mail', 'https://roundcall.club.workers.dev', env],
])('where mail is %s', (mail, origin, bindings) => {
  const fetch = (path, init) => worker.fetch(new Request(`${origin}${path}`, init), bindings, createExecutionContext())

  test('nothing is sent or said to be, and an address changes at once', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {})
    const before = send.mock.calls.length
    const account = await Organiser.signUp(fetch)
    const email = someEmail()
    expect(await (await change(account, email)).json()).toEqual({
      email,
      isConfirmed: false,
      linkSentTo: null,
      mail,
      delivery: null,
    })
    const headers = { 'Content-Type': 'application/json' }
    const asked = await fetch('/api/auth/request-password-reset', {
      method: 'POST',
      headers,
      body: JSON.stringify({ email }),
    })
    expect([(await asked.json()).delivery, (await (await inviter(account))()).delivery]).toEqual([mail, mail])
    // Cloudflare's console is the operator's log, where no link belongs.
    expect([send.mock.calls.length - before, log.mock.calls.length]).toEqual([0, mail === 'printed' ? 2 : 0])
    log.mockRestore()
  })
})
